// The computer and the adviser under other rules than the house's, and with other tiles than our own.
import { describe, expect, it } from 'vitest'
import { EMPTY_BOARD } from '../../../core/game/board'
import { HOUSE_RULES, TOURNAMENT_RULES } from '../../../core/game/rules'
import { NAMED_TILE_SETS, TILE_SETS } from '../../../core/languages/languages'
import { AMERICAN_SPANISH_TILES } from '../../../core/languages/tileSets'
import { readCgp } from '../../../core/records/cgp'
import { assess, bestMoves } from '../../../engine/adviser/adviser'
import { analyse } from '../../../engine/adviser/analyse'
import { LEVELS } from '../../../engine/choices'
import { learnedWeights, leaveValue, leaveWeightsOf } from '../../../engine/computer/leaves'
import { chooseMove } from '../../../engine/computer/strategy'
import { tileOf } from '../../../engine/rules/bag'
import { EVERYDAY, ORDINARY } from '../../../engine/words/graph'
import { createLexicon } from '../../../engine/words/lexicon'
import { playGame } from '../../../scripts/computer/selfPlay'
import { lexiconOf, positionAt, seededRandom, selfPlay, wordsOf } from '../../fixtures/practice'

const english = lexiconOf('en')
const tiles = (keys, tileSet = english.tileSet) => [...keys].map((key) => tileOf(tileSet, key))
const opening = (keys, more = {}) => ({
  rules: HOUSE_RULES,
  board: EMPTY_BOARD,
  rack: tiles(keys),
  exchangeable: 86,
  isBagEmpty: false,
  players: 2,
  lead: 0,
  scorelessTurns: 0,
  ...more,
})
const choice = (situation, level, lexicon = english) => chooseMove(situation, level, lexicon, seededRandom(1))

describe('the sixth scoreless turn', () => {
  const { board, racks } = readCgp(
    '7ONE1S3/6P2FETUS1/6YE3O3/5WAX3N3/5I1I1CHER2/1T3T1L1AM1EW1/1h1NTH1EMU2IO1/DOVE3DOF3R1/1R1BURL1Y1D2N1/1N6SJOE3/GI8P4/OE7BACKS1/ORA5QI2AA1/2I6Z3G1/tIDAL2AUE1GNAT IIL/EERTV 400/400 5',
  )
  const position = {
    ...positionAt({ board, rack: racks[0], exchangeable: 0 }),
    rules: TOURNAMENT_RULES,
    scorelessTurns: 5,
  }

  it('is proved to win 397 to 392 by a pass, which the house rules do not allow', () => {
    const { isExact, moves } = analyse(position, null, english)
    expect(isExact).toBe(true)
    expect(moves[0]).toMatchObject({ type: 'pass', gain: 397 - 392, equity: 5, winChance: 1, line: [] })
    const atHome = analyse({ ...position, rules: null, scorelessTurns: 0 }, null, english)
    expect(atHome.moves[0]).toMatchObject({ type: 'boardMove', winChance: 0 })
  })

  it.each(['club', 'advanced', 'strong', 'expert'])('is taken by %s when it wins', (level) => {
    const last = opening('IIL', {
      board,
      rules: TOURNAMENT_RULES,
      scorelessTurns: 5,
      isBagEmpty: true,
      exchangeable: 0,
    })
    expect(choice(last, level).type).toBe('pass')
    // Only the expert sees that every play loses by more than the pass does.
    expect(choice({ ...last, lead: -6 }, level).type).toBe(level === 'expert' ? 'pass' : 'boardMove')
  })

  it.each([4, 5])('is not brought on by an exchange, when behind after %i', (scorelessTurns) => {
    const behind = opening('UUVVWIT', { rules: TOURNAMENT_RULES, lead: -40 })
    expect(choice(behind, 'expert').type).toBe('exchange')
    expect(choice({ ...behind, scorelessTurns }, 'expert').type).toBe('boardMove')
  })

  it('is not made by an easy level that has a rare word', () => {
    const lexicon = createLexicon(['ZAX'], english.tileSet, '', () => ORDINARY)
    const after = (scorelessTurns) =>
      choice(opening('ZAX', { rules: TOURNAMENT_RULES, scorelessTurns }), 'easy', lexicon)
    expect([after(4).type, after(5).type]).toEqual(['exchange', 'boardMove'])
  })

  it.each([
    ['equity', (bag) => bag > 40],
    ['simulation', (bag) => bag > 1 && bag < 7],
  ])('is seen by %s to settle the game', (method, isBag) => {
    const situation = [...selfPlay('en', 1), ...selfPlay('en', 2)].find(({ exchangeable }) => isBag(exchangeable))
    const last = { ...positionAt(situation), rules: TOURNAMENT_RULES, scorelessTurns: 5 }
    const passWith = (lead) => {
      const analysis = analyse({ ...last, lead }, { including: [{ type: 'pass' }] }, english)
      expect(analysis.method).toBe(method)
      return analysis.moves.find(({ type }) => type === 'pass').winChance
    }
    expect([passWith(60), passWith(-60)]).toEqual([1, 0])
  })
})

it.each([
  [HOUSE_RULES, 2, 2],
  [TOURNAMENT_RULES, 6, 0],
  [TOURNAMENT_RULES, 7, 7],
])('advises only the exchanges that the rules allow, case %#', (rules, tilesRemaining, most) => {
  const position = { rack: tiles('UUVVWIT'), tilesRemaining, rules }
  const all = bestMoves(position, Infinity, english)
  expect(Math.max(...all.map(({ exchanged }) => exchanged?.length ?? 0))).toBe(most)
  expect(assess(position, { type: 'pass' }, english).legalMoves).toBe(all.length)
  if (most === 7) return
  const tooMany = { type: 'exchange', exchanged: position.rack.slice(0, most + 1) }
  expect(assess(position, tooMany, english)).toBeNull()
  expect(() => analyse(position, { including: [tooMany] }, english)).toThrow('too few tiles')
})

it("advises on a position's own board and bonus, and keeps nothing of them for the next", () => {
  const lexicon = createLexicon(['RETAINS'], english.tileSet)
  const scoreUnder = (rules) => bestMoves({ rack: tiles('RETAINS'), tilesRemaining: 86, rules }, 1, lexicon)[0].score
  const boardLayout = Array(15).fill(Array(15).fill('TW'))
  expect([null, { boardLayout, bingoBonus: 35 }, null].map(scoreUnder)).toEqual([66, 7 * 3 ** 7 + 35, 66])
})

describe('with tiles that have no learned weights', () => {
  const { german } = NAMED_TILE_SETS

  it('knows our own sets by their tiles, not by their language', () => {
    expect(learnedWeights(structuredClone(TILE_SETS.es))).toBe(learnedWeights(TILE_SETS.es))
    const richer = { ...TILE_SETS.en, values: { ...TILE_SETS.en.values, E: 2 } }
    for (const tileSet of [AMERICAN_SPANISH_TILES, german, richer]) expect(learnedWeights(tileSet)).toBeUndefined()
  })

  it('prefers a blank, then common and balanced tiles, to rare or repeated ones', () => {
    const values = ['_', 'EN', 'ÖQ', 'UUUU'].map((keys) =>
      leaveValue(tiles(keys, german), german, leaveWeightsOf(german)),
    )
    expect(values).toEqual(values.toSorted((a, b) => b - a))
  })

  it('plays whole tournament games at every level, with no move that the referee refuses', () => {
    const lexicon = createLexicon(
      wordsOf('en').filter((word) => word.length <= 4),
      german,
    )
    for (let at = 0; at < LEVELS.length; at += 2) {
      const players = LEVELS.slice(at, at + 2).map(
        (level) => (situation, random) => chooseMove(situation, level, lexicon, random),
      )
      const { scores } = [...playGame(players, lexicon, at + 1, TOURNAMENT_RULES)].at(-1).after
      expect(Math.min(...scores)).toBeGreaterThan(100)
    }
  })
})

it('has the easy levels prefer short words where the list does not say which are common', () => {
  const lengthWith = (markOf) => {
    const lexicon = createLexicon(['SEAT', 'TISANE', 'ZAX'], english.tileSet, '', markOf)
    return chooseMove(opening('TISANEV'), 'easy', lexicon, () => 0.9).placements.length
  }
  expect([lengthWith((word) => (word === 'ZAX' ? ORDINARY : EVERYDAY)), lengthWith(() => EVERYDAY)]).toEqual([6, 4])
})
