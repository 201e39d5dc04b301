import { describe, expect, it } from 'vitest'
import { BOARD_LAYOUT } from '../../../core/game/board'
import { HOUSE_RULES, TOURNAMENT_RULES } from '../../../core/game/rules'
import { pointsOf, sum } from '../../../core/game/scoring'
import { keyOf } from '../../../core/game/tiles'
import { NAMED_TILE_SETS } from '../../../core/languages/languages'
import { chooseMove, makeMove, newGame, stateFor } from '../../../engine/game/game'
import { readGame } from '../../../engine/game/storedGame'
import { replay } from '../../../engine/room/roomState'
import { createLexicon } from '../../../engine/words/lexicon'
import { stored } from '../../fixtures/engineGames'
import { lexiconOf } from '../../fixtures/practice'

const words = lexiconOf('en')
const names = ['North', 'South']
const start = (rules, more) => newGame({ language: 'en', names, seed: 3, rules, ...more })
const seatOf = (game) => stateFor(game, null).playerToMove
const move = (game, made) => makeMove(stored(game), seatOf(game), made, words)
const exchange = (game, count) =>
  move(game, { type: 'exchange', exchanged: stateFor(game, seatOf(game)).rack.slice(0, count) })

function playUntil(game, isThere) {
  while (!isThere(stateFor(game, null))) game = move(game, chooseMove(game, 'strong', words))
  return game
}

describe('rules', () => {
  it('may be any part of them, as people write it, and a game stores only what differs', () => {
    const game = start({ ending: ' Scoreless', bingoBonus: '35', clock: null })
    expect(game.rules).toEqual({ ending: 'scoreless', bingoBonus: 35 })
    expect(stateFor(stored(game), 0).rules).toEqual({ ...HOUSE_RULES, ending: 'scoreless', bingoBonus: 35 })
    expect(start(HOUSE_RULES)).toEqual(start(null))
  })

  it.each([
    [{ bingo: 35 }, 'rules.bingo'],
    [{ ending: 'never' }, 'rules.ending'],
    [{ minBagToExchange: 0 }, 'rules.minBagToExchange'],
    [{ boardLayout: BOARD_LAYOUT.slice(1) }, 'rules.boardLayout'],
    [{ clock: { minutes: 0 } }, 'rules.clock.minutes'],
  ])('are refused by name: %#', (rules, field) => expect(() => start(rules)).toThrow(field))

  it('score a play on their own board, with their own bonus', () => {
    const game = start({ boardLayout: BOARD_LAYOUT.map((row) => row.map(() => 'DL')), bingoBonus: 35 })
    const { rack } = stateFor(game, 0)
    const placements = rack.map((tile, at) => ({ pos: { x: 8 + at, y: 8 }, tile: { ...tile, assigned: 'A' } }))
    const played = makeMove(game, 0, { type: 'boardMove', placements }, { ...words, has: () => true })
    expect(stateFor(played, 0).players[0].score).toBe(2 * sum(rack.map(pointsOf)) + 35)
  })

  it('end a tournament game after six scoreless turns, and a house game only by passes', () => {
    const afterSix = (rules) => stateFor([1, 2, 3, 4, 5, 6].reduce(exchange, start(rules)), 0)
    const ended = afterSix(TOURNAMENT_RULES)
    expect([ended.gameEnded, afterSix(HOUSE_RULES).gameEnded]).toEqual([true, false])
    expect(ended.players[0].endBonus).toBe(-sum(ended.rack.map(pointsOf)))
    expect(ended.moveHistory.map(({ count }) => count)).toEqual([1, 2, 3, 4, 5, 6])
  })

  it.each([
    ['transfer', (left) => [-left, left]],
    ['double', (left) => [0, 2 * left]],
  ])('reward going out by %s', (goingOut, bonuses) => {
    const { racks, endBonuses } = readGame(playUntil(start({ goingOut }), ({ gameEnded }) => gameEnded))
    expect(endBonuses.toSorted((a, b) => a - b)).toEqual(bonuses(sum(racks.flat().map(pointsOf))))
  })
})

describe('an exchange', () => {
  const late = playUntil(start(), ({ tilesRemaining }) => tilesRemaining < 7)
  const inBag = stateFor(late, null).tilesRemaining

  it('is of no more tiles than the bag holds, and needs as many as the rules say', () => {
    expect(stateFor(exchange(late, inBag), null).moveHistory.at(-1)).toEqual({ type: 'exchange', count: inBag })
    expect(() => exchange(late, inBag + 1)).toThrow(`at least ${inBag + 1} tiles`)
    expect(() => exchange({ ...late, rules: { minBagToExchange: 7 } }, 1)).toThrow('at least 7 tiles')
  })

  it('that was stored with more still opens', () => {
    const bag = [...'ABCDEFGHIJKLMNO']
    const seats = names.map((name) => ({ kind: 'human', name, tokenHash: '' }))
    const { game } = replay([
      { type: 'created', at: 0, language: 'en', seats, bag },
      { type: 'exchanged', at: 1, seat: 0, tiles: [...'ABCDEFG'], bag: [...'OABCDEFG'] },
    ])
    expect(game.racks[0].map(keyOf).join('')).toBe('OABCDEF')
  })
})

describe('a tile set', () => {
  it.each([
    ['german', 102],
    ['dutch', 102],
    ['catalan', 100],
    ['norwegian', 100],
    ['slovene', 100],
    ['polish', 100],
  ])('%s has %i tiles', (name, count) => expect(sum(Object.values(NAMED_TILE_SETS[name].counts))).toBe(count))

  it("is played by name or as a host's own, with words for it and no others", () => {
    const own = { values: { a: 1, b: 5 }, counts: { a: 20, b: 19, '?': 1 } }
    for (const [tileSet, inBag] of [
      [' German', 88],
      [own, 26],
    ]) {
      const game = stored(newGame({ tileSet, names }))
      expect(stateFor(game, 0).tilesRemaining).toBe(inBag)
      expect(() => makeMove(game, 0, { type: 'pass' }, words)).toThrow(/words: are for "en"/)
    }
    const german = createLexicon(['bär'], NAMED_TILE_SETS.german)
    expect(makeMove(newGame({ tileSet: 'german', names }), 0, { type: 'pass' }, german).turns).toHaveLength(1)
  })

  it.each([
    ['polish', /32 letters.*at most 30/],
    ['klingon', /options\.tileSet/],
    [{ values: { A: 1 }, counts: { B: 50 } }, /same letters/],
    [{ values: { A: 1 }, counts: { A: 1e9 } }, /add up to/],
  ])('%j is refused with the reason', (tileSet, reason) => expect(() => newGame({ tileSet, names })).toThrow(reason))
})
