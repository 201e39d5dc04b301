import { expect, it } from 'vitest'
import { EMPTY_BOARD, positionOf, SQUARE_COUNT, squareAt, step } from '../../../core/game/board'
import { HOUSE_RULES } from '../../../core/game/rules'
import { blank, letterOf, withoutTiles } from '../../../core/game/tiles'
import { bestByEquity, topByEquity } from '../../../engine/computer/bestPlays'
import { leaveValuesOf } from '../../../engine/computer/equity'
import { learnedWeights, leaveValue } from '../../../engine/computer/leaves'
import { tilesIn } from '../../../engine/computer/rackIndex'
import { copyOf, forEachPlay, Search } from '../../../engine/computer/search'
import { searchContextOf } from '../../../engine/computer/searchContext'
import { EVERYDAY, OFFENSIVE } from '../../../engine/words/graph'
import { findMoves } from '../../../engine/computer/moveFinder'
import { tileOf } from '../../../engine/rules/bag'
import { splitDigraph } from '../../../engine/rules/digraphs'
import { LANGUAGES, TILE_SETS } from '../../../core/languages/languages'
import { layOut } from '../../../engine/rules/placement'
import { Refusal } from '../../../engine/rules/refusal'
import { scoreLayout } from '../../../core/game/scoring'
import { spellingOf } from '../../../engine/words/spelling'
import { lexiconOf, selfPlay, wordsOf } from '../../fixtures/practice'
import { randomGame } from '../../fixtures/randomRules'

const wordSets = {}

function describeMove({ placements, score }) {
  const tiles = placements.map(
    ({ pos, tile }) => `${squareAt(pos)}${tile.type === 'blank' ? '_' : ''}${letterOf(tile)}`,
  )
  return `${tiles.join(' ')} for ${score}`
}

/** Every ordered choice of tiles from a rack, by length, with each blank as each letter. */
function arrangementsOf(rack, letters, chosen = [], byLength = []) {
  ;(byLength[chosen.length] ??= []).push(chosen)
  for (const held of new Map(rack.map((tile) => [letterOf(tile), tile])).values()) {
    for (const tile of held.type === 'blank' ? letters.map((letter) => blank(letter)) : [held]) {
      arrangementsOf(withoutTiles(rack, [held]), letters, [...chosen, tile], byLength)
    }
  }
  return byLength
}

/** Every run of up to `most` empty squares, skipping tiles, that the referee would let tiles lie on. */
function* legalRuns(board, most) {
  for (let start = 0; start < SQUARE_COUNT; start++) {
    for (const direction of board[start] ? [] : ['across', 'down']) {
      const squares = []
      for (let at = start; at !== undefined && squares.length < most; at = step(at, direction)) {
        if (board[at]) continue
        squares.push(at)
        try {
          yield layOut(
            board,
            squares.map((square) => ({ pos: positionOf(square), tile: blank('A') })),
          )
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
      }
    }
  }
}

/** Tries every arrangement on every run, with the referee and a plain set of words: no graph, anchor or cross-check. */
function bruteForce(board, rack, language, rules) {
  const words = (wordSets[language] ??= new Set(wordsOf(language).map((word) => spellingOf(word, TILE_SETS[language]))))
  const arrangements = arrangementsOf(rack, Object.keys(TILE_SETS[language].values))
  const moves = new Set()
  for (const layout of legalRuns(board, rack.length)) {
    const isWord = (squares) => words.has(squares.reduce((word, at) => word + letterOf(layout.board[at]), ''))
    for (const tiles of arrangements[layout.placed.length]) {
      layout.placed.forEach((square, index) => (layout.board[square] = tiles[index]))
      if (!layout.words.every(isWord) || splitDigraph(layout, TILE_SETS[language].alphabet)) continue
      const placements = layout.placed.map((square, index) => ({ pos: positionOf(square), tile: tiles[index] }))
      moves.add(describeMove({ placements, score: scoreLayout(layout, rules).total }))
    }
  }
  return [...moves].sort()
}

const contextOf = (situation, language, lexicon = lexiconOf(language)) =>
  searchContextOf({ rules: HOUSE_RULES, ...situation }, lexicon, () => 0)

function listingOf({ grid, rackIndex, lexicon }, least, tiles = rackIndex.all) {
  const plays = []
  forEachPlay(grid, rackIndex, lexicon.graph, least, (play) => plays.push(copyOf(play)), tiles)
  return plays
}

/** The very same moves, with ties settled alike. */
function expectBestOfListing(context, least) {
  const leaves = leaveValuesOf(context)
  const rated = listingOf(context, least).map((play) => ({ play, merit: play.score + leaves[play.kept] }))
  expect(bestByEquity(context, least, leaves)).toEqual(rated.toSorted((a, b) => b.merit - a.merit)[0] ?? null)
  const ranked = rated
    .map(({ play, merit }) => ({ play, merit: Math.round(merit * 10) / 10 }))
    .sort((a, b) => b.merit - a.merit || b.play.score - a.play.score)
  for (const count of [0, 5, 40]) expect(topByEquity(context, least, leaves, count)).toEqual(ranked.slice(0, count))
}

function expectAgreement(board, rack, language, rules = HOUSE_RULES, lexicon = lexiconOf(language)) {
  const found = findMoves(board, rack, lexicon, rules).map(describeMove).sort()
  expect(found).toEqual(bruteForce(board, rack, language, rules))
  expectBestOfListing(contextOf({ board, rack, rules }, language, lexicon), OFFENSIVE)
  return found
}

it.each([
  ['en', 1],
  ['fr', 2],
  ['es', 3],
])('agrees with brute force through a game in %s, seed %i', (language, seed) => {
  const positions = [...selfPlay(language, seed)].filter((_, turn) => turn % 10 === 2)
  // A blank multiplies the arrangements by 26, so a rack with one is cut short.
  const counts = positions.map(({ board, rack }) => {
    const hasBlank = rack.some(({ type }) => type === 'blank')
    return expectAgreement(board, hasBlank ? rack.slice(0, 4) : rack, language).length
  })
  expect(Math.max(...counts)).toBeGreaterThan(200)
})

it.each([
  ['en', 'E S T _'],
  ['en', 'Q _ _'],
  ['es', 'CH C H O A'],
  ['es', 'LL RR Ñ A O'],
  ['es', 'A L _ O'],
])('agrees with brute force in %s for the rack %s', (language, keys) => {
  const rack = keys.split(' ').map((key) => tileOf(TILE_SETS[language], key))
  for (const board of [EMPTY_BOARD, [...selfPlay(language, 4)][12].board]) {
    expect(expectAgreement(board, rack, language)).not.toEqual([])
  }
})

it.each([1, 2, 3])(
  'agrees with brute force, and keeps its bounds, with the random premiums and values of seed %i',
  (seed) => {
    const { rules, lexicon, revalued } = randomGame(lexiconOf('en'), seed)
    const situations = [...selfPlay('en', seed)].map(({ board, rack }) => ({
      rules,
      board: revalued(board),
      rack: revalued(rack),
    }))
    const { board, rack } = situations[8]
    expect(expectAgreement(board, rack.slice(0, 4), 'en', rules, lexicon)).not.toEqual([])
    for (const situation of situations.filter((_, turn) => turn % 3 === 0))
      expectBestOfListing(contextOf(situation, 'en', lexicon), OFFENSIVE)
  },
)

/** Each word is its first square, the step to its next, and its tiles. */
function boardOf(language, words) {
  const board = [...EMPTY_BOARD]
  for (const [start, stride, keys] of words) {
    keys.split(' ').forEach((key, index) => (board[start + index * stride] = tileOf(TILE_SETS[language], key)))
  }
  return board
}

it('agrees with brute force along the edges and in the corners', () => {
  const board = boardOf('en', [
    [0, 1, 'C A T'],
    [14, 15, 'A T E'],
    [165, 15, 'R A T'],
    [221, 1, 'O N E'],
    [112, 1, 'G O'],
  ])
  const found = expectAgreement(
    board,
    [...'SRD_'].map((key) => tileOf(TILE_SETS.en, key)),
    'en',
  )
  expect(found).toEqual(expect.arrayContaining(['210S for 12', '224S for 12']))
})

it('builds on two tiles that spell one, as a stored game may have them, but never lays such a pair', () => {
  const board = boardOf('es', [
    [111, 1, 'O C H O'],
    [150, 1, 'C A L'],
    [27, 15, 'C A R R O'],
  ])
  const found = expectAgreement(
    board,
    ['S', 'L', 'E', 'H', 'A'].map((key) => tileOf(TILE_SETS.es, key)),
    'es',
  )
  expect(found).toEqual(
    expect.arrayContaining([expect.stringMatching(/^115S for/), expect.stringMatching(/^102S for/)]),
  )
  expect(found).not.toContainEqual(expect.stringMatching(/^153L 154E for/))
})

it.each(LANGUAGES)('finds by bounds the best moves of a listing, at every turn of a game in %s', (language) => {
  for (const situation of selfPlay(language, 5)) {
    for (const least of [OFFENSIVE, EVERYDAY]) expectBestOfListing(contextOf(situation, language), least)
  }
})

it.each(['C H U W Y _ _', 'Q Z J X V V W', 'E E E A A S S', 'V', ''])(
  'finds by bounds the best moves for "%s"',
  (keys) => {
    const rack = keys.match(/\S/g)?.map((key) => tileOf(TILE_SETS.en, key)) ?? []
    for (const situation of [...selfPlay('en', 7)].filter((_, turn) => turn % 18 === 0)) {
      expectBestOfListing(contextOf({ ...situation, rack }, 'en'), OFFENSIVE)
    }
  },
)

it('searches line by line with one object, as the board and the tiles change', () => {
  const situations = [...selfPlay('en', 5)]
  const { rackIndex, lexicon } = contextOf(situations[3], 'en')
  const search = new Search(lexicon.graph, rackIndex, OFFENSIVE)
  situations.slice(0, 8).forEach((situation, turn) => {
    const { grid } = contextOf(situation, 'en')
    const tiles = [0b0011110, 0b1010101, 0b1110001][turn % 3]
    const plays = []
    for (const stride of [1, 15]) {
      for (let line = 0; line < 15; line++)
        search.searchLine(grid, line, stride, tiles, (play) => plays.push(copyOf(play)))
    }
    expect(plays).not.toEqual([])
    expect(plays).toEqual(listingOf({ grid, rackIndex, lexicon }, OFFENSIVE, tiles))
  })
})

it.each(LANGUAGES)('works out the learned value of every leave in %s', (language) => {
  const tileSet = TILE_SETS[language]
  const rack = [...'EE_QUS_'].map((key) => tileOf(tileSet, key))
  const context = contextOf({ board: EMPTY_BOARD, rack }, language)
  const leaveValues = [...leaveValuesOf(context)].slice(0, -1)
  expect(leaveValues).toEqual(
    leaveValues.map((_, kept) => leaveValue(tilesIn(context.rackIndex, kept), tileSet, learnedWeights(tileSet))),
  )
})
