import { describe, expect, it } from 'vitest'
import { squareName } from '../../../core/game/board'
import { GcgError } from '../../../core/records/gcgError'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { positionsOf } from '../../../core/records/recordPositions'
import { keyOf, letterOf } from '../../../core/game/tiles'
import { AMERICAN_SPANISH_TILES, ENGLISH_TILES, FRENCH_TILES, SPANISH_TILES } from '../../../core/languages/tileSets'
import { refusedLines } from '../../fixtures/gcgGrammar'
import { EVERY_LINE, gcg } from '../../fixtures/records'

const keys = (tiles) => tiles.map(keyOf).join('')
const filled = (board) => board.flatMap((tile, square) => (tile ? `${squareName(square)}${letterOf(tile)}` : []))

describe('a record with every kind of line', () => {
  const record = readGcg(EVERY_LINE)

  it('gives each turn its kind, rack and score as written', () => {
    const turns = record.turns.map((turn) =>
      [turn.seat, turn.type, keys(turn.rack.tiles), turn.rack.kind, turn.score, turn.total].join(' '),
    )
    expect(turns).toEqual([
      '0 boardMove AEHLLOW whole 24 24',
      '1 boardMove DORTWZ_ whole 18 18',
      '1 challengedOff DORTWZ_ whole -18 0',
      '0 exchange AIIUUVW whole 0 24',
      '1 boardMove DORTWZ_ whole 8 8',
      '0 boardMove AEINRST whole 75 99',
      '0 challengeBonus  partial 5 104',
      '1 pass OZ partial 0 8',
      '0 exchange Q partial 0 104',
      '1 boardMove OZ partial 5 13',
      '1 timePenalty  partial -10 3',
      '0 endPenalty AQ whole -11 93',
      '1 endBonus  whole 11 14',
    ])
    expect([record.turns[3].count, keys(record.turns[3].tiles), record.turns[8].count]).toEqual([4, 'IUUV', 3])
  })

  it('keeps the names, the heading and notes that run on', () => {
    expect(record).toMatchObject({ title: 'Club night, round 3', lexicon: 'CSW21', id: 'org.example 42' })
    expect(record.players[1]).toEqual({ nickname: 'bo', name: 'Bo Sample' })
    expect(record.turns[0].note).toBe('A quiet start.\n<b>WHEAL</b> keeps a better leave.')
  })

  it('takes a challenged play off the board, and its draw back into the bag', () => {
    const [, hello, phony, challenged, , world] = positionsOf(record)
    expect(filled(phony.board)).toContain('H11Z')
    expect(challenged).toEqual(hello)
    expect([hello, phony, world].map((position) => position.tilesRemaining)).toEqual([81, 77, 77])
    expect(world.board[9 * 15 + 7]).toEqual({ type: 'blank', assigned: 'L' })
    expect(world.board[6 * 15 + 7]).toEqual({ type: 'letter', letter: 'W', value: 4 })
  })

  it('is written back as it was, in lines that Macondo takes', () => {
    // The writer fills in the racks that other programs need on these lines.
    const isKept = (line) => !/\(challenge\)| -3 |stand-in|#description/.test(line)
    const text = writeGcg(record)
    expect(text.split('\n').filter(isKept)).toEqual(EVERY_LINE.split('\n').filter(isKept))
    expect(refusedLines(text)).toEqual([])
  })

  it.each(
    Object.entries({
      'a byte-order mark': (text) => `\uFEFF${text}`,
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      CR: (text) => text.replaceAll('\n', '\r'),
      tabs: (text) => text.replaceAll(' ', '\t'),
      'no-break spaces': (text) => text.replaceAll(' ', ' \u00A0'),
      'empty lines and indents': (text) => text.replaceAll('\n', ' \n\n  '),
      'no last line end': (text) => text.trimEnd(),
      'lower-case coordinates': (text) => text.replace(/ (\d+[A-O]|[A-O]\d+) /g, (square) => square.toLowerCase()),
      'lower-case racks': (text) => text.replace(/: [A-Z?]+ /g, (rack) => rack.toLowerCase()),
      'capitals in keywords': (text) => text.replace(/#\w+|\(time\)|\(challenge\)|>bo/g, (word) => word.toUpperCase()),
      'tiles played through spelt out': (text) => text.replace('W.RDZ', 'WORDZ').replace('W.RlD', 'W(O)RlD'),
      'minus signs and +-': (text) => text.replace('-18', '−18').replace('-11', '+-11'),
      'words after the total': (text) => text.replace(/^>.*/gm, '$& HO, AM'),
      'an en dash for --': (text) => text.replace(' -- ', ' – '),
      'an em dash for --': (text) => text.replace(' -- ', ' — '),
      'the quoting of an e-mail': (text) => `Ann wrote:\n${text.replace(/^/gm, '> ')}`,
      'quoting twice over': (text) => text.replace(/^/gm, '>>'),
      'invisible characters': (text) => text.replaceAll('>ann', '\u200E>a\u00ADn\u2060\u200Bn'),
      'pragmas that we do not know': (text) => text.replace('>ann', '#style fancy\n#incomplete\n>ann'),
    }),
  )('reads the same with %s', (_, change) => {
    expect(change(EVERY_LINE)).not.toBe(EVERY_LINE)
    expect(readGcg(change(EVERY_LINE))).toEqual(record)
  })
})

it('reads an unfinished game of four, with the racks where it stops', () => {
  const record = readGcg(gcg('#player4 di', '#player3 cy Cy', '>di: AX 8G AX +18 18', '#rack1 ?EEST', '#rack2'))
  expect(record.players.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy', 'di'])
  expect(keys(record.players[0].rack)).toBe('_EEST')
  expect(positionsOf(record)[1]).toMatchObject({ scores: [0, 0, 0, 18], tilesRemaining: 70 })
  expect(writeGcg(record)).toMatch(/ 18\n#rack1 EEST\?\n$/)
})

it('knows a short rack to be whole once the bag is empty', () => {
  const bingos = Array.from({ length: 13 }, (_, at) => `>${at % 2 ? 'bo' : 'ann'}: ${at + 1}A RETAINS +70 70`)
  const { turns } = readGcg(gcg(...bingos, '>bo: AB - +0 70', '>ann: AB - +0 70'))
  expect(turns.slice(-2).map(({ rack }) => rack.kind)).toEqual(['partial', 'whole'])
})

it('tells a time penalty from the tiles T, I, M and E', () => {
  const { turns } = readGcg(gcg('>ann: EIMT (time) -10 -10', '>ann: TIME (TIME) -6 -16', '>bo: (TIME) +6 6'))
  expect(turns.map(({ type }) => type)).toEqual(['timePenalty', 'endPenalty', 'endBonus'])
})

it.each(['???????', '_______', '*', '-', '...', 'UNKNOWN', '(unknown)', 'n/a', 'null', 'None'])(
  'reads %s as not known',
  (mark) => {
    const { turns, players } = readGcg(gcg(`#player3 cy ${mark}`, `>ann: ${mark} 8G OX +18 18`, `#rack1 ${mark}`))
    expect([keys(turns[0].rack.tiles), turns[0].rack.kind]).toEqual(['OX', 'partial'])
    expect([players[0].rack, players[2].name]).toEqual([undefined, 'cy'])
  },
)

it('keeps the known part of a rack that is filled up with question marks', () => {
  expect(keys(readGcg(gcg('>ann: AB????? - +0 0')).turns[0].rack.tiles)).toBe('AB')
})

it.each([
  ['XXXXXXX', ''],
  ['NONE', 'NONE'],
])('reads the rack %s as "%s"', (written, rack) => {
  expect(keys(readGcg(gcg(`>ann: ${written} - +0 0`)).turns[0].rack.tiles)).toBe(rack)
})

it('reads two blanks where the rack has them', () => {
  expect(keys(readGcg(gcg('>ann: C?? 8H Cat +6 6')).turns[0].rack.tiles)).toBe('C__')
})

it('counts the placeholders in an exchange', () => {
  expect(readGcg(gcg('>ann: -???? +0 0')).turns[0]).toMatchObject({ tiles: [], count: 4 })
})

it('gives an error its code and facts', () => {
  const fault = { code: 'squareEmpty', facts: { square: 'G8' }, line: 3 }
  expect(() => readGcg(gcg('>ann: 8G .X +9 9'))).toThrow(expect.objectContaining(fault))
})

describe('the tile set', () => {
  it.each([
    [SPANISH_TILES, '#tile-distribution Spanish', '>ann: AO 8G AO +4 4'],
    [SPANISH_TILES, '', '>ann: A[LL]N\u0303? 8G [LL]A[ch]Ñ +34 34'],
    [AMERICAN_SPANISH_TILES, '#tile-distribution spanish', '>ann: KIW 8G KIWI +4 4'],
    [ENGLISH_TILES, '#lexicon Frank’s list', '>ann: KA 8G KA +12 12'],
    [FRENCH_TILES, '#lexicon FRA24', '>ann: KA 8G KA +22 22'],
    [SPANISH_TILES, '#lexicon file2017', '>ann: AO 8G AO +4 4'],
    [AMERICAN_SPANISH_TILES, '#tile-distribution spanish-north-american', '>ann: AO 8G AO +4 4'],
    [FRENCH_TILES, '#tile-distribution french', '>ann: KA 8G KA +22 22'],
  ])('is found from its name and the letters (%#)', (tileSet, ...lines) => {
    expect(readGcg(gcg(...lines)).tileSet).toBe(tileSet)
  })

  it.each([
    ['', 'ŘÁd', 'ŘÁD'],
    ['#tile-distribution welsh', 'A[LL]a', 'ALLA'],
    ['#lexicon RD28', 'ÑAs', 'ÑAS'],
    ['', 'İKi', 'İKİ'],
  ])('gives no values and no bag when it is unknown: %s %s', (pragma, word, letters) => {
    const record = readGcg(gcg(pragma, `>ann: 8G ${word} +9 9`))
    const tiles = record.turns[0].play.placements.map(({ tile }) => tile)
    expect(tiles.map(letterOf).join('')).toBe(letters)
    expect([tiles[0].value, tiles.at(-1).type]).toEqual([0, 'blank'])
    expect(positionsOf(record)[1].tilesRemaining).toBe(null)
    expect(writeGcg(record)).toContain(` 8G ${word} +9 9`)
    expect(writeGcg(record)).toContain(pragma)
  })
})

it.each([
  ['hello', '"hello" starts with neither # nor >'],
  ['>bo AB - +0 0', 'a nickname and a colon'],
  ['>cy: AB - +0 0', '"cy" is not the nickname'],
  ['>bo: AB 9G AB +9', 'its score and the total'],
  ['>bo: +9 9', 'no move'],
  ['>bo: AB +9 9', 'needs a square and a word'],
  ['>bo: AB 9GG AB +9 9', '"9GG" is not a square'],
  ['>bo: AB 16G AB +9 9', '"16G" is off the board'],
  ['>bo: AB P1 AB +9 9', '"P1" is off the board'],
  ['>bo: AB 9O AB +9 9', 'runs off the board'],
  ['>bo: AB G8 AB +9 9', 'G8 already holds O, so A cannot'],
  ['>bo: AB 9G .AB +9 9', 'G9 is empty'],
  ['>bo: AB 8G .. +9 9', 'lays no tile'],
  ['>bo: 9A ABCDEFGH +9 9', 'more than 7 tiles'],
  ['>bo: ABCDEFGH - +0 0', 'more than 7 tiles'],
  ['>bo: A3 - +0 0', '"3" is not a tile'],
  ['>bo: A[LL - +0 0', '"[" is not a tile'],
  ['>bo: A B - +0 0', 'not one rack'],
  ['>bo: ABCDEFG 9G AZ +9 9', 'does not hold Z'],
  ['>bo: AB 9G ab +9 9', 'A lower-case letter is a blank'],
  ['>bo: A? 9G A? +9 9', 'written as the lower-case letter'],
  ['>bo: AB -8 +0 0', 'at most 7'],
  ['>bo: AB -- -9 0', 'none to take back'],
  ['>bo: 9a chart +9 9', '5 blanks, and the set has 2'],
  ['>bo: 9a qi +22 22', '"qi" has two'],
  ['>bo: 9a Cat +9 9', '"Cat" has two'],
  ['>bo: AB - +9 9', 'A pass scores 0'],
  ['>bo: AB - +0 0 >ann: A - +0 18', 'its score and the total'],
  ['#player2 cy Cy', 'already a #player2'],
  ['#description [wordify 1 {"bingoBonus":-1}]', 'are damaged'],
  ['#player5 ed Ed', 'from 1 to 4'],
  ['#rack1 A1', '"1" is not a tile'],
])('refuses %s, by its line and cause', (line, cause) => {
  const read = () => readGcg(gcg('>ann: OX 8G OX +18 18', '', line))
  expect(read).toThrow(expect.objectContaining({ line: 5, message: expect.stringMatching(/^Line 5: /) }))
  expect(read).toThrow(cause)
})

it.each([
  ['nothing', ' \n', 'empty'],
  ['a line break', '\n', 'not a game record'],
  ['a large picture', '\x89PNG\r\n\x1A\n\0'.repeat(200_000), 'not a game record'],
  ['a large PDF', '%PDF-1.7\n'.padEnd(2_000_000, 'x'), 'not a game record'],
  ['a large drawing', '<svg>'.padEnd(2_000_000, 'x'), 'not a game record'],
  ['a late challenge', gcg('>ann: 8G OX +18 18', '>bo: - +0 0', '>ann: -- -18 0'), 'the line before is no play'],
  ['a turn lost in a note', gcg('>ann: A - +0 0', '#note Hm', 'bo: A - +0 0'), 'looks like a turn'],
  ['one player', '#player1 ann Ann', 'no #player2'],
  ['a gap among the players', gcg('#player4 di Di'), 'no #player3'],
  ['bytes', new Uint8Array(3), 'as text'],
  ['1 MB and a byte', 'x'.repeat(1_000_001), 'larger than 1 MB'],
  ['1 MB of two-byte letters', gcg(`#title ${'ż'.repeat(500_000)}`), 'larger than 1 MB'],
  ['too many turns', gcg('>ann: A - +0 0\n'.repeat(5001)), 'at most 5000 turns'],
])('refuses %s', (_, text, cause) => {
  expect(() => readGcg(text)).toThrow(GcgError)
  expect(() => readGcg(text)).toThrow(cause)
})
