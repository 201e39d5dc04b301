import { describe, expect, it } from 'vitest'
import { EMPTY_BOARD, squareName, withPlacements } from '../../../core/game/board'
import { candidatesOf, rackOf, recall } from '../../../layers/wordify/stores/draftTiles'
import { NAMED_TILE_SETS } from '../../../core/languages/languages'
import { ENGLISH_TILES, SPANISH_TILES } from '../../../core/languages/tileSets'
import { backspace, cycleCursor, letterForKey, typeLetter } from '../../../layers/wordify/stores/typing'
import { draftWith, squareNamed, textOf } from '../../fixtures/client'
import { placed } from '../../fixtures/socket'

const ENGLISH = Object.keys(ENGLISH_TILES.values)
const SPANISH = Object.keys(SPANISH_TILES.values)
const BOARD = withPlacements(EMPTY_BOARD, placed('H8', 'A'))

/** In `keys`, a capital has Shift held, `<` is Backspace and `!` is the recall button. */
function type(rack, keys, { from = 'A1', direction = 'across', alphabet = SPANISH, board = BOARD } = {}) {
  let typing = { draft: draftWith(rack), cursor: { square: squareNamed(from), direction } }
  let refusal
  for (const key of keys) {
    const keystroke = { letter: key.toUpperCase(), wantsBlank: key !== key.toLowerCase() }
    if (key === '!') typing = { ...typing, draft: recall(typing.draft) }
    else {
      const next = key === '<' ? backspace(typing, board) : typeLetter(typing, { board, alphabet }, keystroke)
      if (typeof next === 'string') refusal = next
      else typing = next
    }
  }
  const candidates = candidatesOf(typing.draft)
  return {
    laid: textOf(candidates.map(({ tile }) => tile)),
    squares: candidates.map(({ square }) => squareName(square)).join(' '),
    rack: textOf(rackOf(typing.draft).map(({ tile }) => tile)),
    cursor: squareName(typing.cursor.square),
    refusal,
  }
}

it('the arrow goes across, then down, then off', () => {
  const across = cycleCursor(null, 5)
  const down = cycleCursor(across, 5)
  expect([across.direction, down.direction, cycleCursor(down, 5)]).toEqual(['across', 'down', null])
  expect(cycleCursor(down, 6)).toEqual({ square: 6, direction: 'across' })
})

describe('letters', () => {
  it('skip played tiles, across and down', () => {
    expect(type('C T', 'ct', { from: 'G8' })).toMatchObject({ squares: 'G8 I8', cursor: 'J8' })
    expect(type('C T', 'ct', { from: 'H7', direction: 'down' })).toMatchObject({ squares: 'H7 H9', cursor: 'H10' })
  })

  it('use the real tile, then a blank, and then are refused', () => {
    expect(type('_ A', 'aaa')).toMatchObject({ laid: 'A a', refusal: 'noTile' })
  })

  it('use a blank with Shift, if there is one', () => expect(type('A _', 'AA').laid).toBe('a A'))

  it('never give a blank a letter that the game lacks', () => {
    expect(type('_', 'k')).toMatchObject({ rack: '_', refusal: 'noTile' })
  })

  it.each([
    ['N1', 'across', 'N1 O1'],
    ['A14', 'down', 'A14 A15'],
  ])('typed past the edge from %s %s stay on the rack', (from, direction, squares) => {
    expect(type('A B _', 'abc', { from, direction })).toMatchObject({ squares, rack: '_', refusal: 'noRoom' })
  })
})

describe('the letters of played tiles', () => {
  it.each([
    ['X', 'T A I _', 'taxi', 'T A I', 'F8 G8 I8'],
    ['X', 'T A I', 'taxi', 'T A I', 'F8 G8 I8'],
    ['X', 'T A I _', 'tai', 'T A I', 'F8 G8 I8'],
    ['X', 'T A I _', 'taXi', 'T A x I', 'F8 G8 I8 J8'],
    ['O', 'A B O K', 'abok', 'A B O K', 'F8 G8 I8 J8'],
    ['L A X', 'R E L S _', 'relaxs', 'R E S', 'F8 G8 K8'],
    ['X E S', 'T A E S', 'taxes', 'T A', 'F8 G8'],
  ])('%s may be typed or left out: with %s, %s lays %s', (played, rack, keys, laid, squares) => {
    const board = withPlacements(EMPTY_BOARD, placed('H8', played))
    expect(type(rack, keys, { from: 'F8', board })).toMatchObject({ laid, squares, refusal: undefined })
  })
})

describe('two keys', () => {
  it.each([
    ['CH A', 'cha', 'CH A'],
    ['C H CH', 'ch', 'CH'],
    ['C H', 'ch', 'C H'],
    ['_ CH', 'ch', 'CH'],
    ['_', 'ch', 'ch'],
    ['C _', 'ch', 'ch'],
    ['L L _', 'll', 'll'],
    ['C H _', 'ch', 'ch'],
    ['L L LL _', 'Ll', 'll'],
    ['L LL', 'lll', 'LL L'],
    ['R RR O', 'rorr', 'R O RR'],
    ['CH A', 'ca', ''],
  ])('with %s, %s lays %s', (rack, keys, laid) => expect(type(rack, keys).laid).toBe(laid))

  it('make one tile on the last square', () => {
    expect(type('L LL', 'll', { from: 'O1' })).toMatchObject({ laid: 'LL', rack: 'L', refusal: undefined })
  })

  it.each([
    ['L L LL', 'L L'],
    ['L _', 'L l'],
    ['L LL', 'LL'],
  ])('either side of a played tile, with %s, lay %s', (rack, laid) => {
    expect(type(rack, 'll', { from: 'G8' }).laid).toBe(laid)
  })

  it.each([
    ['O C H CH', 'O CH'],
    ['O C H _', 'O C H'],
  ])('before a played tile, with %s, och lays %s', (rack, laid) => {
    expect(type(rack, 'och', { from: 'F8' }).laid).toBe(laid)
  })

  it('are not joined once the first is back on the rack', () => expect(type('C H CH', 'c!h').laid).toBe('H'))

  it('are never one tile in English', () => expect(type('C _', 'ch', { alphabet: ENGLISH }).laid).toBe('C h'))
})

describe('Backspace', () => {
  it('takes back the last tile, over played ones, and a blank forgets its letter', () => {
    expect(type('C _', 'ct<', { from: 'G8' })).toMatchObject({ laid: 'C', rack: '_', cursor: 'I8' })
    expect(type('C _', 'ct<<<', { from: 'G8' })).toMatchObject({ laid: '', rack: 'C _', cursor: 'G8' })
  })

  it('takes back the tile on the last square', () => {
    expect(type('A B', 'ab<', { from: 'N1' })).toMatchObject({ laid: 'A', cursor: 'O1' })
  })

  it('takes nothing from across a gap', () => {
    const { draft } = typeLetter(
      { draft: draftWith('A B'), cursor: { square: squareNamed('A1'), direction: 'across' } },
      { board: BOARD, alphabet: SPANISH },
      { letter: 'A', wantsBlank: false },
    )
    const after = backspace({ draft, cursor: { square: squareNamed('F1'), direction: 'across' } }, BOARD)
    expect(candidatesOf(after.draft)).toHaveLength(1)
  })

  it('first forgets half of a CH', () => expect(type('A CH', 'ac<h')).toMatchObject({ laid: 'A', refusal: 'noTile' }))
})

describe('a key', () => {
  it.each([
    ['ñ', false, 'Ñ', 'N'],
    ['n\u0303', false, 'Ñ', 'N'],
    ['n', true, 'Ñ', 'N'],
    ['N', false, 'N', 'N'],
    ['á', false, 'A', 'A'],
    ['a', true, 'A', 'A'],
  ])('%s, after a dead key: %s, is %s in Spanish and %s in English', (key, afterDeadKey, spanish, english) => {
    expect([SPANISH, ENGLISH].map((letters) => letterForKey(key, letters, afterDeadKey))).toEqual([spanish, english])
  })

  it.each([
    ['i', 'tr', 'İ'],
    ['ı', 'tr', 'I'],
    ['i', 'en', 'I'],
    ['ż', 'pl', 'Ż'],
    ['ς', 'el', 'Σ'],
  ])('%s in %s is %s', (key, language, letter) => {
    expect(letterForKey(key, ['I', 'İ', 'Z', 'Ż', 'Σ'], false, language)).toBe(letter)
  })

  it.each(['Dead', 'Enter', 'F1', ' ', '1', '?', '_', ''])('%j is no letter', (key) => {
    expect(letterForKey(key, SPANISH)).toBeUndefined()
  })
})

describe('Catalan', () => {
  const { alphabet } = NAMED_TILE_SETS.catalan

  it.each([
    ['L L L·L A', 'l·la', 'L·L A'],
    ['L L L·L A', 'lla', 'L L A'],
    ['L·L A', 'l·la', 'L·L A'],
    ['L·L A', 'lla', 'L·L A'],
    ['L _ A', 'l·la', 'l·l A'],
    ['L _ A', 'lla', 'L l A'],
    ['A N NY', 'any', 'A NY'],
    ['_ E', 'que', 'qu E'],
  ])('with %s, %s lays %s', (rack, keys, laid) => {
    expect(type(rack, keys, { alphabet })).toMatchObject({ laid, refusal: undefined })
  })

  it('lays no second L for an L·L that the rack lacks', () => {
    expect(type('L L', 'l·l', { alphabet })).toMatchObject({ laid: 'L', refusal: 'noTile' })
  })

  it('takes a full stop for the dot, which is no key in other languages', () => {
    expect([letterForKey('.', alphabet), letterForKey('.', SPANISH)]).toEqual(['·', undefined])
  })
})
