import { describe, expect, it } from 'vitest'
import { usedWholeRack } from '../../../core/game/game'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { bestMoveOf, gameAfter, hasPlacements, notationOf, winnersOf } from '../../../core/game/history'
import { ENGLISH_TILES, SPANISH_TILES } from '../../../core/languages/tileSets'
import { kindOf, sumOf, unseenTiles } from '../../../core/game/unseen'
import { openingState, tilesOf } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { playTranscript } from '../../fixtures/playTranscript'
import { TRANSCRIPT_NAMES } from '../../fixtures/transcripts'

useFakeTimers()

const gameOf = (fields) => readGameState(openingState(fields), 'state').game
const finished = async (name) => (await playTranscript(name)).game.current

describe('the history', () => {
  it.each(TRANSCRIPT_NAMES)('of %s replays each position as it was seen', async (name) => {
    const seen = []
    const { game } = await playTranscript(name, (line, { game }) => line.expect && seen.push(game.current))
    const position = ({ board, players, ended }) => ({ board, ended, scores: players.map(({ score }) => score) })
    for (const then of seen.filter(({ moves }) => moves.length)) {
      expect(position(gameAfter(game.current, then.moves.length - 1))).toEqual(position(then))
    }
  })

  it('writes where each word starts: the row first across, the column first down', async () => {
    const { moves } = await finished('out-with-seven-tiles')
    expect(moves.map(({ play }) => notationOf(play))).toEqual(['H3', '5D', 'D1', '9G'])
  })

  it('calls out seven-tile plays, with or without their placements', async () => {
    const { moves } = await finished('out-with-seven-tiles')
    expect(moves.map(usedWholeRack)).toEqual([true, false, false, true])
    expect(moves.map((move) => usedWholeRack({ ...move, play: undefined }))).toEqual([true, false, false, true])
  })

  it("cannot be replayed from a host's state", async () => {
    expect(hasPlacements(gameOf({ moveHistory: [{ type: 'boardMove', overallScore: 4 }] }))).toBe(false)
    expect(hasPlacements(await finished('english-two-players'))).toBe(true)
  })

  it('names the winner, or all who tie, and the best moves', async () => {
    const game = await finished('out-with-seven-tiles')
    expect([winnersOf(game), winnersOf(gameOf())]).toEqual([[0], [0, 1]])
    expect([0, 1].map((seat) => bestMoveOf(game, seat).score)).toEqual([82, 60])
    expect(bestMoveOf(gameOf({ moveHistory: [{ type: 'pass' }] }), 0)).toBeUndefined()
  })
})

describe('the unseen tiles', () => {
  const countsOf = (unseen) => Object.fromEntries(unseen.map(({ letter, count }) => [letter, count]))

  it('are the set less the board and the rack, where a played blank is a blank', () => {
    const placedTiles = tilesOf('Q z').map((tile, index) => ({ position: { x: 8 + index, y: 8 }, tile }))
    const unseen = unseenTiles(
      gameOf({ rack: tilesOf('A A E E E X B'), placedTiles, tilesRemaining: 84 }),
      ENGLISH_TILES,
    )
    expect(countsOf(unseen)).toMatchObject({ A: 7, E: 9, Q: 0, X: 0, Z: 1, _: 1 })
    expect(sumOf(unseen)).toBe(91)
  })

  it("are in the alphabet's order, with blanks last", () => {
    const unseen = unseenTiles(gameOf({ myPlayerNumber: null }), SPANISH_TILES)
    expect(unseen.map(({ letter }) => letter).join(' ')).toBe(
      'A B C CH D E F G H I J L LL M N Ñ O P Q R RR S T U V X Y Z _',
    )
    expect(['A', 'Ñ', 'Y', '_'].map((letter) => kindOf(letter, SPANISH_TILES))).toEqual([
      'vowel',
      'consonant',
      'consonant',
      'blank',
    ])
  })

  it.each([
    ['english-two-players', ENGLISH_TILES],
    ['observer-four-players', ENGLISH_TILES],
    ['spanish-three-players', SPANISH_TILES],
  ])('of %s are known throughout, and worth the penalties at the end', async (name, tiles) => {
    const { game } = await playTranscript(name, (line, { game }) => {
      if (line.expect) expect(unseenTiles(game.current, tiles)).not.toBeNull()
    })
    const { players, mySeat } = game.current
    const worth = unseenTiles(game.current, tiles).map(({ letter, count }) => count * (tiles.values[letter] ?? 0))
    const penalties = players.map(({ endBonus }, seat) => (seat === mySeat ? 0 : Math.min(endBonus, 0)))
    expect([...worth, ...penalties].reduce((sum, points) => sum + points)).toBe(0)
  })

  it.each([
    ['the counts are unknown', {}, { ...ENGLISH_TILES, counts: null }],
    ['a letter is not in the set', { rack: tilesOf('Ñ') }, ENGLISH_TILES],
    ['there are too many of a letter', { rack: tilesOf('Q Q') }, ENGLISH_TILES],
    ['a tile has another value', { rack: tilesOf('Q') }, SPANISH_TILES],
    ['the bag is another size', { tilesRemaining: 14 }, ENGLISH_TILES],
  ])('are not offered when %s', (_, fields, tiles) => expect(unseenTiles(gameOf(fields), tiles)).toBeNull())
})
