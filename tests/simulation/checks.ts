import { scorePlacements } from '../../core/game/scoring'
import { expect } from 'vitest'
import { squareAt } from '../../core/game/board'
import { summaryOf } from '../../core/game/game'
import { wirePlacement } from '../../core/protocol/encode'
import { seatToMoveAfter, takesTurn } from '../../core/game/turnOrder'
import { awaitsAcceptance } from '../../engine/rules/challenge'
import { clocksAt } from '../../engine/rules/clock'
import { seatToMove } from '../../engine/rules/match'
import { draftFault, sortedKeys } from '../fixtures/client'
import { CHALLENGE_ROWS, challengeFault, clockFault } from './clubChecks'

const COMMAND_OF_MOVE = { boardMove: 'boardMove', exchange: 'exchangeMove', pass: 'passMove' }

const lastChecked = new WeakMap()

/** Most steps concern another client, and the stores replace whatever they change. */
function hasChanged(player, server) {
  const { draft, game, status } = player.client
  const now = [server, draft.tiles, draft.potentialScore, game.current, game.accepted, game.isMoving, status.isSynced]
  const before = lastChecked.get(player)
  lastChecked.set(player, now)
  return now.some((value, index) => value !== before?.[index])
}

/** What is wrong with a client at any moment, if anything. */
export function momentaryFault(player, server) {
  if (!hasChanged(player, server)) return
  const { client, laid, seat, turn } = player
  const { draft, game, status } = client
  const fault = draftFault(client) ?? challengeFault(player)
  if (fault) return fault
  if (status.isSynced && turn > server.turns.length) return 'it is ahead of the server'
  if (turn !== server.turns.length || game.current.ended !== !!server.endBonuses) return

  const hasLostDraft = !game.current.ended && laid?.turn === turn && laid.placements !== draft.placements
  if (hasLostDraft && JSON.stringify(laid.placements) !== JSON.stringify(draft.placements)) {
    return 'its candidates changed, though nobody moved'
  }
  if (!status.isSynced || game.isMoving) return
  const { toMove, ended, tilesRemaining, lastPlayWentOut, players } = game.current
  const shown = [ended || toMove, tilesRemaining, !!lastPlayWentOut, players.map(({ score }) => score)].join()
  const truth = [ended || seatToMove(server), server.bag.length, awaitsAcceptance(server), server.scores].join()
  if (shown !== truth) return `its turn, bag and totals are ${shown}, not ${truth}`
  const wrongClock = clockFault(player, clocksAt(server, Date.now()))
  if (wrongClock || seat === null) return wrongClock
  if (String(sortedKeys(game.current.rack)) !== String(sortedKeys(server.racks[seat]))) return 'its rack is stale'
  if (
    draft.potentialScore !== null &&
    draft.potentialScore !== scorePlacements(server.board, draft.placements, server.rules)
  ) {
    return "it shows another draft's potential score"
  }
}

export function expectEqualToServer({ client, seat }, room) {
  const { game, chat, draft } = client
  const state = room.stateFor(seat)
  const shown = (entries, type, fields) =>
    entries.filter((entry) => entry.type === type).map((entry) => fields.map((field) => entry[field]))
  const times = chat.log.entries.map(({ when }) => when)

  expect({
    ended: game.current.ended,
    players: game.current.players.map(({ name, score, endBonus, connected }) => ({ name, score, endBonus, connected })),
    clocks: game.current.players.map(({ clock }) => clock ?? null),
    history: game.current.moves.map(summaryOf),
    board: game.board,
    tilesRemaining: game.current.tilesRemaining,
    rack: sortedKeys(draft.rack.map(({ tile }) => tile)),
    messages: shown(chat.log.entries, 'message', ['user', 'message', 'when']),
    definitions: shown(chat.log.entries, 'definition', ['word', 'when']),
    times,
    unsent: chat.outbox,
    badFrames: client.events.filter(({ type }) => type === 'badFrame'),
  }).toEqual({
    ended: true,
    players: state.players.map(({ name, score, endBonus }) => ({ name, score, endBonus, connected: true })),
    clocks: state.players.map(({ clock }) => clock ?? null),
    history: state.moveHistory,
    board: room.state.game.board,
    tilesRemaining: state.tilesRemaining,
    rack: sortedKeys(state.rack),
    messages: shown(state.chatMessages, 'message', ['user', 'message', 'when']),
    definitions: shown(state.chatMessages, 'definition', ['word', 'when']),
    times: times.toSorted((a, b) => a - b),
    unsent: [],
    badFrames: [],
  })
}

/** The player sent each of their turns and challenges for that very row, and the host heard of no move twice. */
export function expectNoMoveTwice({ client, moves, seat }, { game }) {
  const inReadingOrder = (placed) => JSON.stringify(placed.toSorted((a, b) => squareAt(a.pos) - squareAt(b.pos)))
  const unasked = game.turns.filter(({ type, play }, index) => {
    const isChallenge = CHALLENGE_ROWS.includes(type)
    const isThis = ({ turn, command, payload }) =>
      turn === index &&
      command === (isChallenge ? 'challengeMove' : COMMAND_OF_MOVE[type]) &&
      (!play || inReadingOrder(payload) === inReadingOrder(play.placements.map(wirePlacement)))
    const mover = seatToMoveAfter(game.turns.slice(0, index), game.racks.length)
    return (isChallenge || takesTurn({ type })) && mover === seat && !moves.some(isThis)
  })
  expect(unasked).toEqual([])
  const announced = client.events.filter(({ type }) => type === 'move').map(({ index }) => index)
  expect(announced).toEqual([...game.turns.keys()].slice(game.turns.length - announced.length))
}

/** Each rack that the client has put to a move is the one that its player held. */
export function expectTrueRacks({ client }, { game }) {
  client.game.current.moves.forEach(({ own }, index) => {
    if (own) expect(sortedKeys(own.rack)).toEqual(sortedKeys(game.turns[index].own.rack))
  })
}

export function expectEachLineOnce({ said, lookedUp, seat }, { chat, definitions }) {
  expect(chat.filter((event) => event.seat === seat).map(({ message }) => message)).toEqual(said)
  expect(definitions.filter((event) => event.seat === seat).map(({ word }) => word)).toEqual(lookedUp)
}
