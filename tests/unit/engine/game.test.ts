import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { HOUSE_RULES } from '../../../core/game/rules'
import { blank, keyOf } from '../../../core/game/tiles'
import { TILE_SETS } from '../../../core/languages/languages'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { situationOf } from '../../../engine/computer/situation'
import { chooseMove, makeMove, newGame, recordOf, stateFor } from '../../../engine/game/game'
import { readGame, writeGame } from '../../../engine/game/storedGame'
import { shuffledBag, tileOf } from '../../../engine/rules/bag'
import { seededRandom, shuffled } from '../../../engine/rules/random'
import { deal } from '../../../engine/rules/match'
import { Refusal } from '../../../engine/rules/refusal'
import { stored, turnsOf } from '../../fixtures/engineGames'
import { lexiconOf } from '../../fixtures/practice'

const words = lexiconOf('en')
const names = ['North', 'South']
const PASS = { type: 'pass' }
const RESIGN = { type: 'resign' }

const tile = (letter, value = 99) => ({ type: 'letter', letter, value })
const across = (tiles, x = 8, y = 8) => ({
  type: 'boardMove',
  placements: [...tiles].map((one, at) => ({ pos: { x: x + at, y }, tile: one.type ? one : tile(one) })),
})
const after = (game, ...moves) => moves.reduce((now, [seat, move]) => makeMove(stored(now), seat, move, words), game)

function frozen(value) {
  if (typeof value === 'object') Object.values(value).forEach(frozen)
  return Object.freeze(value)
}

/** A frozen game in which the first seat holds `rack`. */
function holding(rack, seats = names) {
  const rest = shuffledBag(TILE_SETS.en, seededRandom(1))
  const keys = [...[...rack].flatMap((key) => rest.splice(rest.indexOf(key), 1)), ...rest]
  const bag = keys.map((key) => tileOf(TILE_SETS.en, key))
  return frozen(writeGame(newGame({ language: 'en', names: seats, seed: 1 }), deal(bag, seats.length, HOUSE_RULES)))
}

function refusalOf(attempt) {
  try {
    attempt()
  } catch (error) {
    if (error instanceof Refusal) return error
    throw error
  }
}

const opening = holding('CATSQZ_')
const games = [
  { seed: 1 },
  { seed: 2, language: 'es', names: ['a', 'b', 'c'] },
  { seed: 3, language: 'fr', names: ['a', 'b', 'c', 'd'] },
].map((options) => [...turnsOf(options)])
const turns = games.flat()

describe('a new game', () => {
  it('is dealt and exchanged by its seed, or else by chance', () => {
    const start = (seed) => newGame({ language: 'en', names, seed })
    const exchanged = (game) => after(game, [0, { type: 'exchange', exchanged: stateFor(game, 0).rack }]).bag
    expect(start(0)).toEqual(start(0))
    expect(start(0).bag).not.toBe(start(1).bag)
    expect(exchanged(start(0))).toBe(exchanged(start(0)))
    const unseeded = start(null)
    expect(unseeded.bag).not.toBe(start().bag)
    expect(exchanged(unseeded)).not.toBe(exchanged(unseeded))
  })

  it('tidies its options, and names those that are wrong', () => {
    expect(newGame({ language: 'ES-mx', names: [' Ana ', 'Ana', null] }).names).toEqual(['Ana', 'Ana 2', 'Jugador 3'])
    expect(() => newGame({ language: 'de', names })).toThrow('options.language')
    expect(() => newGame({ language: 'en', names: ['Alone'] })).toThrow('options.names')
  })
})

describe('a move', () => {
  it('takes its values from the tile set, however its tiles are written', () => {
    const move = across([tile('c'), { type: 'letter', letter: 'A' }, blank('t')])
    const state = stateFor(makeMove(opening, '0', move, words), 1)
    expect(state.players[0].score).toBe(8)
    expect(state.moveHistory[0].placements).toEqual(across([tile('C', 3), tile('A', 1), blank('T')]).placements)
  })

  it.each([
    ['notYourTurn', 1, PASS, 'It is not your turn.'],
    ['notAPlayer', null, PASS, 'Only a player'],
    ['notAPlayer', 2, RESIGN, 'Only a player'],
    ['malformed', 0, null, 'could not be read'],
    ['malformed', 0, across('CAT', 14), 'placements.2.pos.x'],
    ['malformed', 0, { type: 'exchange', exchanged: [] }, 'exchanged'],
    ['noTiles', 0, across(''), 'at least one'],
    ['notOnRack', 0, across('TAT'), 'rack'],
    ['notOnRack', 0, { type: 'exchange', exchanged: [blank(), blank()] }, 'rack'],
    ['unknownLetter', 0, across(['A', blank('Ñ')]), 'Ñ is not'],
    ['unassignedBlank', 0, across(['A', blank()]), 'blank on I8'],
    ['offCentre', 0, across('CAT', 1), 'centre'],
    ['unknownWords', 0, across('QZ'), 'Not in the word list: QZ.'],
  ])('is refused as %s', (code, seat, move, sentence) => {
    const refusal = refusalOf(() => makeMove(opening, seat, move, words))
    expect(refusal).toMatchObject({ code, message: expect.stringContaining(sentence) })
  })

  it("is refused in the game's language", () => {
    expect(() => makeMove(games[1][0].game, 1, PASS, lexiconOf('es'))).toThrow('No es tu turno.')
  })

  it('needs the words of its game', () => {
    expect(() => makeMove(opening, 0, PASS, lexiconOf('fr'))).toThrow('are for "fr"')
    expect(() => chooseMove(opening, 'club', Promise.resolve(words))).toThrow('await loadWords')
  })

  it('is made or refused whatever is sent, and never changes the game or invents a tile', () => {
    const junkOr = (good) => fc.oneof({ arbitrary: good, weight: 12 }, fc.jsonValue({ maxDepth: 1 }))
    const letter = junkOr(fc.constantFrom(...'CATSQZ_E?é', '', '__proto__'))
    const anyTile = junkOr(fc.record({ type: fc.constantFrom('letter', 'blank'), letter, assigned: letter }))
    const pos = junkOr(fc.record({ x: junkOr(fc.integer({ min: 7, max: 9 })), y: fc.constant(8) }))
    const move = fc.record({
      type: junkOr(fc.constantFrom('boardMove', 'exchange', 'pass', 'resign', 'constructor')),
      placements: junkOr(fc.array(fc.record({ pos, tile: anyTile }), { maxLength: 3 })),
      exchanged: junkOr(fc.array(anyTile, { maxLength: 3 })),
    })
    const property = fc.property(junkOr(fc.constant(0)), junkOr(move), (seat, sent) => {
      let next
      const refusal = refusalOf(() => (next = makeMove(opening, seat, sent, words)))
      if (refusal) expect(refusal.code).toBeTypeOf('string')
      else expect(readGame(stored(next)).turns).toHaveLength(1)
    })
    fc.assert(property, { seed: 25, numRuns: 1500 })
  })
})

describe('a state', () => {
  it("is the same wherever the tiles lie that its seat cannot see, in the bag or on another's rack", () => {
    const property = fc.property(fc.constantFrom(...turns), fc.nat(4), fc.nat(), ({ next }, place, seed) => {
      const seat = place < next.names.length ? place : null
      const match = readGame(next)
      const hidden = shuffled([match.bag, ...match.racks.filter((_, at) => at !== seat)].flat(), seededRandom(seed))
      const racks = match.racks.map((rack, at) => (at === seat ? rack : hidden.splice(0, rack.length)))
      const forgotten = next.turns.map((turn) => ({ ...turn, rack: 'A', exchanged: turn.exchanged && 'A' }))
      const other = writeGame({ ...next, seed, turns: forgotten }, { ...match, racks, bag: hidden })
      expect(stateFor(other, seat)).toEqual(stateFor(next, seat))
      expect(stateFor(next, seat).rack).toEqual(match.racks[seat] ?? [])
    })
    fc.assert(property, { seed: 25, numRuns: 200 })
  })

  it('says which move laid each tile', () => {
    for (const { next } of turns) {
      const { moveHistory, placedTiles } = stateFor(next, null)
      const laid = moveHistory.flatMap(({ placements = [] }) =>
        placements.map(({ pos, tile }) => ({ position: pos, tile })),
      )
      expect(laid.sort(({ position: a }, { position: b }) => a.y - b.y || a.x - b.x)).toEqual(placedTiles)
    }
  })

  it('is only for a seat or a watcher', () => {
    expect(() => stateFor(opening, 2)).toThrow('must be 0 to 1, or null')
  })
})

describe('a stored game', () => {
  const fixture = JSON.parse(readFileSync('tests/fixtures/engine-game-v1.json', 'utf8'))

  it('is plain JSON', () => {
    for (const { next } of turns) expect(stored(next)).toStrictEqual(next)
  })

  it('opens from version 1, and plays on', () => {
    const state = stateFor(fixture, 0)
    expect(state.moveHistory.map(({ type }) => type)).toEqual(['boardMove', 'exchange', 'pass', 'resign'])
    expect(state.players.map(({ score }) => score)).toEqual([8, 0, 0])
    expect(state.placedTiles.map(({ tile }) => keyOf(tile))).toEqual(['C', 'A', '_'])
    expect(after(fixture, [1, chooseMove(fixture, 'strong', words)]).turns).toHaveLength(5)
  })

  it.each([
    [{ ...fixture, version: 2 }, 'has version 2'],
    [JSON.stringify(fixture), 'Parse it first'],
    [{ ...fixture, racks: undefined }, 'is damaged: racks'],
    [{ ...fixture, bag: `${fixture.bag} Q` }, 'has 101 tiles'],
    [{ ...fixture, bag: '7' }, '"7" is not a tile'],
    [{ ...fixture, turns: [...fixture.turns, fixture.turns[0]] }, 'two tiles lie on H8'],
    [{ ...fixture, turns: [{ ...fixture.turns[0], play: {} }] }, 'turns.0: is not a turn'],
  ])('says why it cannot be opened: %#', (game, reason) => {
    expect(() => stateFor(game, 0)).toThrow(reason)
  })

  it('gives a record with its scores', () => {
    for (const game of games) {
      const { next } = game.at(-1)
      const read = readGcg(writeGcg(recordOf(next)))
      const totals = next.names.map((_, seat) => read.turns.findLast((turn) => turn.seat === seat).total)
      expect(totals).toEqual(stateFor(next, null).players.map(({ score }) => score))
      expect(refusalOf(() => chooseMove(next, 'easy', lexiconOf(next.language))).code).toBe('gameOver')
    }
  })
})

describe('resigning', () => {
  const three = holding('CATSQZ_', ['a', 'b', 'c'])

  it('ends a game of two at any time, with the scores as they stand', () => {
    const state = stateFor(after(opening, [0, across('CAT')], [0, RESIGN]), 1)
    expect(state).toMatchObject({ gameEnded: true, tilesRemaining: 83, players: [{ score: 10 }, { score: 0 }] })
  })

  it('puts the rack back in the bag, and the rest play on', () => {
    const game = after(three, [1, RESIGN])
    expect(stateFor(game, 1)).toMatchObject({ gameEnded: false, playerToMove: 0, rack: [], tilesRemaining: 86 })
    expect(stateFor(after(game, [0, PASS]), 0).playerToMove).toBe(2)
    expect(stateFor(after(three, [0, RESIGN]), 0).playerToMove).toBe(1)
    expect(refusalOf(() => after(game, [1, RESIGN])).code).toBe('resigned')
    expect(stateFor(after(game, [0, RESIGN]), 0).gameEnded).toBe(true)
  })

  it('leaves the rest to end the game by passing twice each, with no bonus for an empty rack', () => {
    const nearly = after(three, [1, RESIGN], [0, PASS], [2, PASS], [0, PASS])
    expect(stateFor(nearly, 0).gameEnded).toBe(false)
    expect(after(nearly, [2, PASS]).endBonuses).toEqual([-26, 0, expect.any(Number)])
  })

  it("does not count towards the computer's lead", () => {
    expect(situationOf(readGame(after(three, [0, across('CAT')], [0, RESIGN])), 1)).toMatchObject({
      lead: 0,
      players: 2,
    })
  })
})

it('refuses a move that was made on another history, and takes one with no count', () => {
  const game = after(holding('CATSERN'), [0, { ...PASS, moveCount: 0 }], [1, { ...PASS, moveCount: null }])
  expect(refusalOf(() => after(game, [0, { ...PASS, moveCount: 0 }])).code).toBe('staleMove')
  expect(refusalOf(() => after(game, [0, { ...PASS, moveCount: 'two' }])).details).toEqual(['moveCount'])
  expect(after(game, [0, { ...PASS, moveCount: '2' }]).turns).toHaveLength(3)
})

it('names an option that it does not have', () => {
  expect(() => newGame({ language: 'en', names, bingoBonus: 35 })).toThrow(/options\.bingoBonus: is not an option/)
  expect(newGame({ language: 'en', names, seed: 1, level: undefined })).toEqual(
    newGame({ language: 'en', names, seed: 1 }),
  )
})
