import { describe, expect, it } from 'vitest'
import { EMPTY_BOARD } from '../../../core/game/board'
import { keyOf } from '../../../core/game/tiles'
import { assess, bestMoves, hasWord } from '../../../engine/adviser/adviser'
import { byEquity } from '../../../engine/computer/levels/expert'
import { findMoves } from '../../../engine/computer/moveFinder'
import { searchContextOf } from '../../../engine/computer/searchContext'
import { tileOf } from '../../../engine/rules/bag'
import { lexiconOf, positionAt, selfPlay } from '../../fixtures/practice'

const lexicon = lexiconOf('en')
const tiles = (keys) => [...keys].map((key) => tileOf(lexicon.tileSet, key))
const keys = (tiles) => tiles.map(keyOf).join('')
const opening = (rack, tilesRemaining = 86) => ({ placedTiles: [], rack: tiles(rack), tilesRemaining })
const across = (word, x = 8) => ({
  type: 'boardMove',
  placements: tiles(word).map((tile, index) => ({ pos: { x: x + index, y: 8 }, tile })),
})
const game = [...selfPlay('en', 7)]

it('knows a word however it is typed', () => {
  expect([' Pawn ', 'zzzq', ''].map((word) => hasWord(word, lexicon))).toEqual([true, false, false])
  expect(hasWord('Été', lexiconOf('fr'))).toBe(true)
})

describe('bestMoves', () => {
  it('gives every move, each different exchange and the pass, the best first', () => {
    const moves = bestMoves(opening('AAEKKSS'), Infinity, lexicon)
    const count = (wanted) => moves.filter(({ type }) => type === wanted).length
    expect(count('boardMove')).toBe(findMoves(EMPTY_BOARD, tiles('AAEKKSS'), lexicon).length)
    expect([count('exchange'), count('pass')]).toEqual([3 * 2 * 3 * 3 - 1, 1])
    expect(moves.map(({ equity }) => equity)).toEqual(moves.map(({ equity }) => equity).sort((a, b) => b - a))
    expect(bestMoves(opening('AAEKKSS', 0), Infinity, lexicon).filter(({ type }) => type === 'exchange')).toEqual([])
  })

  it('gives the head of that list for a smaller count, and rates each move as assess does', () => {
    for (const situation of game.filter((_, turn) => turn % 5 === 1)) {
      const position = positionAt(situation)
      const all = bestMoves(position, Infinity, lexicon)
      for (const count of [0, 1, 5]) expect(bestMoves(position, count, lexicon)).toEqual(all.slice(0, count))
      for (const move of [all[0], all[all.length >> 1], all.at(-1)]) {
        const rank = all.findIndex(({ equity }) => equity === move.equity) + 1
        expect(assess(position, move, lexicon)).toEqual({ ...move, rank, legalMoves: all.length, unknownWords: [] })
      }
    }
  })

  it('ranks first the move that the expert finds to have most equity', () => {
    for (const situation of game.filter(({ exchangeable }) => exchangeable >= 7)) {
      const move = byEquity(searchContextOf(situation, lexicon, () => 0))
      expect(assess(positionAt(situation), move, lexicon).rank).toBe(1)
    }
  })

  it('describes a move with the letters that it plays through', () => {
    const placedTiles = across('CAT').placements.map(({ pos, tile }) => ({ position: pos, tile }))
    const moves = bestMoves({ placedTiles, rack: tiles('SQ'), tilesRemaining: 50 }, Infinity, lexicon)
    expect(moves.find(({ word }) => word === 'CATS')).toMatchObject({
      start: { x: 8, y: 8 },
      direction: 'across',
      score: 6,
      leave: tiles('Q'),
      placements: [{ pos: { x: 11, y: 8 } }],
    })
  })

  it('counts the words that the computer will not play', () => {
    expect(bestMoves(opening('FUCK'), Infinity, lexicon).map(({ word }) => word)).toContain('FUCK')
  })

  it('prefers an exchange to a poor word, and going out to a higher score', () => {
    const [best] = bestMoves(opening('UUUVVWS'), 1, lexicon)
    expect([best.type, keys(best.leave)]).toEqual(['exchange', 'S'])
    expect(bestMoves(opening('ZONE', 0), 1, lexicon)[0].leave).toEqual([])
  })

  it('reads letters in any case, and names what it cannot read', () => {
    const rack = [...'cat'].map((letter) => ({ type: 'letter', letter, value: 9 }))
    expect(bestMoves({ ...opening(''), rack }, 3, lexicon)).toEqual(bestMoves(opening('CAT'), 3, lexicon))
    const foreign = { ...opening(''), rack: [{ type: 'letter', letter: 'Ł', value: 3 }] }
    const offBoard = { ...opening('A'), placedTiles: [{ position: { x: 0, y: 8 }, tile: rack[0] }] }
    expect(() => bestMoves(foreign, 1, lexicon)).toThrow('no letter "Ł"')
    expect(() => bestMoves(offBoard, 1, lexicon)).toThrow('no square at x 0')
    expect(() => bestMoves(opening('AAAAAAAA'), 1, lexicon)).toThrow('at most 7')
    expect(() => bestMoves(opening('A'), -1, lexicon)).toThrow('count')
  })
})

describe('assess', () => {
  it('scores and ranks a word that the list lacks', () => {
    const assessment = assess(opening('ZQXAEIS'), across('ZQXAEIS'), lexicon)
    expect(assessment).toMatchObject({ word: 'ZQXAEIS', score: 116, equity: 116, rank: 1, unknownWords: ['ZQXAEIS'] })
  })

  it.each([
    ['tiles that are not on the rack', across('DOG')],
    ['a word that misses the star', across('CAT', 1)],
    ['a blank with no letter', across('C_T')],
    ['an exchange of tiles that are not on the rack', { type: 'exchange', exchanged: tiles('CC') }],
  ])('has nothing to say of %s', (_, move) => {
    expect(assess(opening('CATS_'), move, lexicon)).toBeNull()
  })
})
