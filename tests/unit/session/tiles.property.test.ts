import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { CENTRE, positionOf, squareAt } from '../../../core/game/board'
import { isUnassignedBlank, withoutTiles } from '../../../core/game/tiles'
import { SPANISH_TILES } from '../../../core/languages/tileSets'
import { cycleCursor } from '../../../layers/wordify/stores/typing'
import { draftFault, sortedKeys, textOf, tilesOf } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { seededRandom } from '../../fixtures/practice'
import { frame, frames, joinedClient, wireTiles } from '../../fixtures/socket'

useFakeTimers()

// Few letters and few squares, so that twins, digraphs, collisions and the edge come up all the time.
const BAG = tilesOf('A A L L LL C H CH _ _')
const KEYS = [...'ALCHZ']
const SQUARES = Array.from({ length: 8 }, (_, offset) => [CENTRE + offset, CENTRE + 15 + offset]).flat()
const alphabet = Object.keys(SPANISH_TILES.values)
const nth = (items, choice) => items[choice % items.length]

/** A client, and a server with no rules whose frames wait in `pending` until a step delivers them. */
function createTable(planAhead) {
  const rack = tilesOf('A A L LL C _ _')
  const client = joinedClient({ planAhead: () => planAhead, initialise: frames.initialise({ rack: textOf(rack) }) })
  return { client, rack, moves: [], pending: [], cursor: null }
}

const isMyTurn = ({ moves }) => moves.length % 2 === 0
const isFree = ({ moves }, square) =>
  !moves.some(({ payload }) => payload.placed?.some(({ pos }) => squareAt(pos) === square))

function playFrame({ moves }, placements) {
  const placed = placements.map(({ pos, tile }) => ({ pos, tile: wireTiles(textOf([tile]))[0] }))
  return frame('playerBoardMove', { ...frames.play(moves.length, 'A1', 'A').payload, placed })
}

/** Makes the player's move on the server, which answers in either order. */
function accept(table, given, broadcast, reply, choice) {
  table.rack = [...given.map((_, at) => nth(BAG, choice + 3 * at)), ...withoutTiles(table.rack, given)]
  table.moves.push(broadcast)
  const answers = [reply(textOf(table.rack)), broadcast]
  table.pending.push(...(choice % 2 ? answers : answers.reverse()))
}

function typeWith(table, edit) {
  if (table.cursor) table.cursor = edit(table.client.draft, table.cursor)
}

const tileId = ({ draft }, choice) => nth([...draft.tiles.keys()], choice)

const STEPS = {
  dropOnSquare: ({ client }, a, b) => client.draft.dropTile(tileId(client, a), { square: nth(SQUARES, b) }),
  dropOnRack: ({ client }, a, b) => client.draft.dropTile(tileId(client, a), { slot: (b % 10) - 1 }),
  dropOutside: ({ client }, a) => client.draft.dropTile(tileId(client, a), null),
  dropStaleTile: ({ client }, a, b) => client.draft.dropTile(a % 12, { square: nth(SQUARES, b) }),
  shuffle: ({ client: { draft } }, a) => draft.shuffle(seededRandom(a)),
  recall: ({ client: { draft } }) => draft.recall(),
  assign: ({ client }, a, b) => client.draft.assignBlank(tileId(client, a), nth(alphabet, b)),
  click: (table, a) => (table.cursor = cycleCursor(table.cursor, nth(SQUARES, a))),
  backspace: (table) => typeWith(table, (draft, cursor) => draft.backspace(cursor)),
  type(table, a, b) {
    typeWith(table, (draft, cursor) => draft.type(cursor, { letter: nth(KEYS, a), wantsBlank: b % 5 === 0 }, alphabet))
  },
  submit(table, a, b) {
    const { draft, controller } = table.client
    const { placements, canPlace } = draft
    const isWhole = placements.length && !placements.some(({ tile }) => isUnassignedBlank(tile))
    if (!canPlace || !table.client.game.isMyTurn || !isWhole || !controller.submitBoardMove(placements)) return
    if (b % 4 === 0 || !isMyTurn(table)) return table.pending.push(frames.error('No'))
    accept(
      table,
      placements.map(({ tile }) => tile),
      playFrame(table, placements),
      frames.played,
      a,
    )
  },
  exchange(table, a, b) {
    const { draft, controller, game } = table.client
    const offered = [...draft.tiles.values()].slice(b % 7)
    const tiles = offered.map(({ tile }) => tile)
    if (!game.isMyTurn || !tiles.length || !controller.submitExchangeMove(tiles)) return
    draft.offer(offered.map(({ id }) => id))
    accept(table, tiles, frames.exchange(table.moves.length), frames.exchanged, a)
  },
  opponentMoves(table, a) {
    if (isMyTurn(table)) return
    const square = nth(SQUARES, a)
    const placements = [{ pos: positionOf(square), tile: BAG[0] }]
    table.moves.push(isFree(table, square) ? playFrame(table, placements) : frames.pass(table.moves.length))
    table.pending.push(table.moves.at(-1))
  },
  deliver: ({ client, pending }) => client.receive(...pending.splice(0, 1)),
  repeat: ({ client, moves }, a) =>
    client.receive(
      ...moves
        .slice(0, client.game.current.moves.length)
        .slice(a % 3)
        .slice(0, 1),
    ),
  reconnect({ client, pending, moves, rack }) {
    pending.length = 0
    client.drop()
    vi.advanceTimersByTime(5000)
    client.open()
    client.receive(frames.initialise({ moves, rack: textOf(rack) }))
  },
}

const COMMON_STEPS = ['dropOnSquare', 'type', 'type', 'deliver', 'deliver', 'submit', 'opponentMoves']
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...COMMON_STEPS), fc.nat(999), fc.nat(999))

it.each([false, true])('no gestures and server events lose or double a tile, with planAhead %s', (planAhead) => {
  let moveCount = 0
  fc.assert(
    fc.property(fc.array(step, { maxLength: 120, size: 'max' }), (steps) => {
      const table = createTable(planAhead)
      const { draft, game, stop } = table.client
      for (const [name, a, b] of steps) {
        STEPS[name](table, a, b)
        expect(draftFault(table.client)).toBeUndefined()
        if (!planAhead && !game.isMyTurn) expect(draft.candidates).toEqual([])
        if (table.pending.length) continue
        expect(sortedKeys([...draft.tiles.values()].map(({ tile }) => tile))).toEqual(sortedKeys(table.rack))
      }
      moveCount += table.moves.length
      stop()
    }),
    { seed: 1, numRuns: 120 },
  )
  expect(moveCount).toBeGreaterThan(300)
})
