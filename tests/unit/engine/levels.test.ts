import { describe, expect, it } from 'vitest'
import { EMPTY_BOARD, withPlacements } from '../../../core/game/board'
import { HOUSE_RULES } from '../../../core/game/rules'
import { keyOf } from '../../../core/game/tiles'
import { LEVELS } from '../../../engine/choices'
import { LANGUAGES } from '../../../core/languages/languages'
import { analyse } from '../../../engine/adviser/analyse'
import { identityOf } from '../../../engine/adviser/question'
import { unseenTiles } from '../../../engine/computer/equity'
import { gridOf } from '../../../engine/computer/grid'
import { countWeights, learnedWeights, leaveValue } from '../../../engine/computer/leaves'
import { findMoves } from '../../../engine/computer/moveFinder'
import { outlookAfter, outlookValue } from '../../../engine/computer/outlook'
import { simulate } from '../../../engine/computer/simulation'
import { copyOf, forEachPlay } from '../../../engine/computer/search'
import { chooseMove } from '../../../engine/computer/strategy'
import { bestPlay, searchContextOf } from '../../../engine/computer/searchContext'
import { tileOf } from '../../../engine/rules/bag'
import { TILE_SETS } from '../../../core/languages/languages'
import { layOut } from '../../../engine/rules/placement'
import { scoreLayout, sum } from '../../../core/game/scoring'
import { lexiconFromList } from '../../../engine/words/clubList'
import { EVERYDAY, OFFENSIVE, ORDINARY } from '../../../engine/words/graph'
import { createLexicon } from '../../../engine/words/lexicon'
import { solve } from '../../../scripts/computer/linear'
import { playGame } from '../../../scripts/computer/selfPlay'
import { createLexicon as createTrie } from '../../bench/baseline/firstEngine/lexicon'
import { chooseStrongMove } from '../../bench/baseline/firstEngine/strategy'
import { lexiconOf, positionAt, seededRandom, selfPlay } from '../../fixtures/practice'

const english = lexiconOf('en')
const tiles = (keys, language = 'en') => [...keys].map((key) => tileOf(TILE_SETS[language], key))
const facing = (rack, board = EMPTY_BOARD) => ({
  board,
  rack,
  exchangeable: 50,
  isBagEmpty: false,
  players: 2,
  lead: 0,
  rules: HOUSE_RULES,
  scorelessTurns: 0,
})
const wordsOf = (board, { placements }) =>
  placements ? scoreLayout(layOut(board, placements), HOUSE_RULES).words.map(({ word }) => word) : []
const gameOf = (levels, lexicon, seed) => [
  ...playGame(
    levels.map((level) => (situation, random) => chooseMove(structuredClone(situation), level, lexicon, random)),
    lexicon,
    seed,
  ),
]

describe.each(LEVELS)('%s', (level) => {
  it.each([
    ['en', 'FUCK'],
    ['es', 'JODER'],
    ['fr', 'MERDE'],
  ])('does not play an obscenity in %s when it is the only word', (language, word) => {
    const lexicon = lexiconFromList(word, 'Rude', lexiconOf(language))
    const rack = tiles(word, language)
    expect(findMoves(EMPTY_BOARD, rack, lexicon)).not.toEqual([])
    expect(chooseMove(facing(rack), level, lexicon, () => 0).type).toBe('exchange')
  })

  it('does not make a slur across its word', () => {
    const lexicon = lexiconFromList('WO\nWOP\nPA', 'Rude', english)
    const board = withPlacements(
      EMPTY_BOARD,
      tiles('WO').map((tile, index) => ({ pos: { x: 8 + index, y: 8 }, tile })),
    )
    expect(findMoves(board, tiles('PA'), lexicon).map((move) => wordsOf(board, move))).toContainEqual(['PA', 'WOP'])
    expect(chooseMove(facing(tiles('PA'), board), level, lexicon, () => 0).type).toBe('exchange')
  })

  it("plays from a club's list of words that ours lacks", () => {
    const choice = chooseMove(facing(tiles('ZQXVAEI')), level, lexiconFromList('ZQXVA', 'Odd', english), () => 0.5)
    expect(wordsOf(EMPTY_BOARD, choice)).toEqual(['ZQXVA'])
  })
})

it.each(LANGUAGES)('plays whole games in %s with polite words, and everyday ones at the easy levels', (language) => {
  const lexicon = lexiconOf(language)
  for (const levels of [
    ['easy', 'casual', 'club', 'strong'],
    ['casual', 'expert'],
  ]) {
    const turns = gameOf(levels, lexicon, 2)
    expect(turns.at(-1).after.bag).toEqual([])
    for (const { seat, situation, choice } of turns) {
      const hasEverydayMove = () => bestPlay(searchContextOf(situation, lexicon, Math.random), EVERYDAY, () => 0)
      const isGentle = ['easy', 'casual'].includes(levels[seat]) && (situation.exchangeable > 0 || hasEverydayMove())
      const least = isGentle ? EVERYDAY : OFFENSIVE + 1
      expect(wordsOf(situation.board, choice).filter((word) => lexicon.markOf(word) < least)).toEqual([])
    }
  }
})

it.each(['easy', 'casual'])('%s plays a rare word in place of a pass, but no offensive one', (level) => {
  const withMark = (mark) => createLexicon(['ZAX'], TILE_SETS.en, 'One', () => mark)
  const choose = (exchangeable, mark) =>
    chooseMove({ ...facing(tiles('ZAX')), exchangeable, isBagEmpty: !exchangeable }, level, withMark(mark), () => 0)
  expect(wordsOf(EMPTY_BOARD, choose(0, ORDINARY))).toEqual(['ZAX'])
  expect([choose(50, ORDINARY).type, choose(0, OFFENSIVE).type]).toEqual(['exchange', 'pass'])
})

it('scores more at each of the lower levels than at the one below', () => {
  const totalOf = (level) => sum([1, 2].map((seed) => gameOf([level, 'club'], english, seed).at(-1).after.scores[0]))
  const totals = LEVELS.slice(0, -1).map(totalOf)
  expect(totals).toEqual(totals.toSorted((a, b) => a - b))
})

it.each(['easy', 'casual'])('%s spends a blank on a good move, and only on one', (level) => {
  const blankScores = [1, 2, 3, 4]
    .flatMap((seed) => gameOf([level, level], english, seed))
    .filter(
      ({ choice, before }) => before.bag.length > 0 && choice.placements?.some(({ tile }) => tile.type === 'blank'),
    )
    .map(({ after }) => after.turns.at(-1).score)
  expect(blankScores.length).toBeGreaterThan(3)
  expect(Math.min(...blankScores)).toBeGreaterThanOrEqual(25)
})

it("strong scores and keeps what the first release's did", () => {
  const words = ['QUIZ', 'QI', 'QUITS', 'SUIT', 'SUITE', 'ZITS', 'ZESTS', 'IT', 'TIES', 'USE', 'QUIZES', 'QUITE']
  const [lexicon, trie] = [lexiconFromList(words.join('\n'), 'Few', english), createTrie(words, TILE_SETS.en)]
  const outcome = ({ placements }) => [
    scoreLayout(layOut(EMPTY_BOARD, placements), HOUSE_RULES).total,
    placements.map(({ tile }) => keyOf(tile)).sort(),
  ]
  for (const rack of ['QUIZEST', 'QUI_EST', 'UUITESS', 'ZITSSEE']) {
    const situation = facing(tiles(rack))
    expect(outcome(chooseMove(situation, 'strong', lexicon, () => 0))).toEqual(
      outcome(chooseStrongMove(situation, trie)),
    )
  }
})

describe('expert', () => {
  it.each(LANGUAGES)('has learned in %s that a blank is precious and that five of a kind are not', (language) => {
    const tileSet = TILE_SETS[language]
    const weights = learnedWeights(tileSet)
    expect(weights).toHaveLength(countWeights(tileSet))
    expect(leaveValue(tiles('_', language), tileSet, weights)).toBeGreaterThan(15)
    expect(leaveValue(tiles('IIIII', language), tileSet, weights)).toBeLessThan(-15)
  })

  it('exchanges when that is better than its best word, if it may', () => {
    const situation = facing(tiles('UUVVWIT'))
    expect(chooseMove(situation, 'expert', english, () => 0).type).toBe('exchange')
    expect(chooseMove({ ...situation, exchangeable: 0 }, 'expert', english, () => 0).type).toBe('boardMove')
  })

  it('would rather not offer a hook on a triple-word square', () => {
    const outlookOf = outlookAfter(searchContextOf(facing(tiles('ZAPERIN')), english, () => 0))
    const worthWithZapFrom = (x) => {
      const placements = tiles('ZAP').map((tile, index) => ({ pos: { x: x + index, y: 8 }, tile }))
      const grid = gridOf(withPlacements(EMPTY_BOARD, placements), TILE_SETS.en, HOUSE_RULES)
      return outlookValue(outlookOf(grid, 3, 0b1111000))
    }
    expect(worthWithZapFrom(12)).toBeLessThan(worthWithZapFrom(7) - 2)
  })

  it('sees through a false merit by playing the last turns out', () => {
    const situation = [...selfPlay('en', 1)].findLast(({ isBagEmpty }) => !isBagEmpty)
    const context = searchContextOf({ ...situation, lead: -30 }, english, seededRandom(1))
    const plays = []
    forEachPlay(context.grid, context.rackIndex, english.graph, OFFENSIVE, (play) => plays.push(copyOf(play)))
    plays.sort((a, b) => b.score - a.score)
    const candidates = [plays.at(-1), plays[0]].map((play, at) => ({ play, kept: play.kept, merit: 5 - 5 * at }))
    const [best] = simulate(context, unseenTiles(context), candidates, { rounds: [{ moves: 2, deals: 20 }] })
    expect(best.candidate.play).toBe(plays[0])
  })

  it('takes the best move of a small endgame', () => {
    for (const seed of [1, 2, 3]) {
      const situation = [...selfPlay('en', seed)].at(-1)
      const position = positionAt(situation)
      const move = chooseMove(situation, 'expert', english, () => 0)
      const { moves, isExact } = analyse(position, { including: [move] }, english)
      expect(isExact).toBe(true)
      expect(moves.find((found) => identityOf(found) === identityOf(move)).gain).toBe(moves[0].gain)
    }
  })

  it('is taught by a solver that copes with a zero on the diagonal', () => {
    expect(solve([Float64Array.of(0, 2, 6), Float64Array.of(4, 1, 11)])).toEqual([2, 3])
  })
})
