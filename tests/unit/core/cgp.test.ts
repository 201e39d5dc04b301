import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { KNOWN_SETS, NAMED_TILE_SETS } from '../../../core/languages/languages'
import { anyRules, OWN_TILES } from '../../fixtures/records'
import {
  HOUSE_RULES,
  TOURNAMENT_RULES,
  FRENCH_TILES,
  CgpError,
  describeCgpError,
  ENGLISH_TILES,
  readCgp,
  SPANISH_TILES,
  writeCgp,
} from '../../../lib/core'

const boardWith = (row: string) => `${'15/'.repeat(7)}${row}${'/15'.repeat(7)}`
const BOARD = boardWith('7CHaRT3')
const CHART = `${BOARD} AEEIMNO/ 0/20 0 lex CSW21; ld english;`

function errorOf(text: string) {
  try {
    readCgp(text)
  } catch (error) {
    if (error instanceof CgpError) return error
    throw error
  }
  throw new Error('It was read')
}

describe('CGP', () => {
  it('reads each field, and writes the same line', () => {
    const position = readCgp(CHART)
    expect(position).toMatchObject({ scores: [0, 20], scorelessTurns: 0, lexicon: 'CSW21', tileSet: ENGLISH_TILES })
    expect(position.board.slice(111, 115)).toEqual([
      undefined,
      { type: 'letter', letter: 'C', value: 3 },
      { type: 'letter', letter: 'H', value: 4 },
      { type: 'blank', assigned: 'A' },
    ])
    expect(position.racks.map((rack) => rack.length)).toEqual([7, 0])
    expect(writeCgp(position)).toBe(CHART)
  })

  it.each([
    `\uFEFF  ${CHART.replaceAll(' ', ' \r\n\t')}\n`,
    CHART.replaceAll('/', ' / '),
    `${BOARD} aeeimno/ 0/+20 0 gid 7; LD English ; tmr 10/20; lex CSW21`,
    `cgp ${CHART}`,
  ])('reads the same from %j', (text) => expect(readCgp(text)).toEqual(readCgp(CHART)))

  it('finds a set that is not named from the word list or the letters', () => {
    expect(readCgp(`${BOARD} / 0/0 0 lex FRA24;`).tileSet.language).toBe('fr')
    expect(readCgp(`${boardWith('7[CH]E6')} N\u0303/ 0/0 0`).tileSet).toBe(SPANISH_TILES)
  })

  it.each([
    ['', ENGLISH_TILES, TOURNAMENT_RULES],
    ['-lex FRA20', FRENCH_TILES, TOURNAMENT_RULES],
    ['-lex CSW21 -bb 35 -var classic -bdn standard15', ENGLISH_TILES, { ...TOURNAMENT_RULES, bingoBonus: 35 }],
    ['lex SLV26;', NAMED_TILE_SETS.slovene, TOURNAMENT_RULES],
    ['lex FILE2017;', SPANISH_TILES, { ...TOURNAMENT_RULES, minBagToExchange: 1 }],
    ['bb 0; bdn CrosswordGame; cr 10pt;', ENGLISH_TILES, { ...TOURNAMENT_RULES, bingoBonus: 0 }],
    ['etl 1; mcnz 4; cr 5PT;', ENGLISH_TILES, { ...HOUSE_RULES, goingOut: 'double', challenge: 'five' }],
    ['ld french;', FRENCH_TILES, HOUSE_RULES],
    ['lex Wordify English; ld english;', ENGLISH_TILES, HOUSE_RULES],
  ])('takes its tiles and rules from "%s"', (options, tileSet, rules) => {
    expect(readCgp(`${BOARD} / 0/0 0 ${options}`)).toMatchObject({ tileSet, rules })
  })

  it('lets a Norwegian blank stand for a letter with no tile', () => {
    expect(readCgp(`${boardWith('7qÅ6')} / 0/0 0 lex NSF23;`).board[112]).toEqual({ type: 'blank', assigned: 'Q' })
    expect(errorOf(`${boardWith('7QÅ6')} / 0/0 0 lex NSF23;`).code).toBe('notInSet')
  })

  it('writes a position with no rules as a house game, with the standard options', () => {
    expect(writeCgp({ ...readCgp(CHART), rules: undefined })).toBe(
      `${CHART} etl 1; mcnz 4; wordify 1 {"goingOut":"transfer"};`,
    )
  })

  it.each([
    [`${CHART} var wordsmog;`, 'options', 'otherVariant'],
    [`${BOARD} / 0/0 0 -lex CSW21 -bdn standard21`, 'options', 'otherBoard'],
    [`${CHART} mcnz 5;`, 'options', 'otherEnding'],
    [`${CHART} bb lots;`, 'options', 'badOption'],
    [`${CHART} wordify 1 {"goingOut":"tra`, 'options', 'badExtras'],
    [`${CHART} wordify 2 {};`, 'options', 'badExtras'],
    [`${CHART}\n${CHART}`, null, 'twoPositions'],
    [`${BOARD} / 0/0 0`.repeat(2), null, 'twoPositions'],
    ['hello', null, 'notAPosition'],
    [CHART + ' '.repeat(10_000), null, 'tooLong'],
    [CHART.slice(3), 'board', 'rowCount'],
    [`15/${CHART}`, 'board', 'rowCount'],
    [`${boardWith('99999999999')} / 0/0 0`, 'board', 'rowLength'],
    [`${boardWith('7?7')} / 0/0 0`, 'board', 'notATile'],
    [`${boardWith('7ZZ6')} / 0/0 0`, 'board', 'tooManyOfTile'],
    [`${boardWith('7ñ7')} / 0/0 0 ld english;`, 'board', 'notInSet'],
    [BOARD, 'racks', 'missing'],
    [`${BOARD} ABC 0/0 0`, 'racks', 'rackCount'],
    [`${BOARD} //// 0/0/0/0/0 0`, 'racks', 'rackCount'],
    [`${BOARD} A1/ 0/0 0`, 'racks', 'notATile'],
    [`${BOARD} AEIOUAEI/ 0/0 0`, 'racks', 'longRack'],
    [`${BOARD} ???/ 0/0 0`, 'racks', 'tooManyOfTile'],
    [`${BOARD} C/C 0/0 0`, 'racks', 'tooManyOfTile'],
    [`${BOARD} A/B`, 'scores', 'missing'],
    [`${BOARD} / 0/x 0`, 'scores', 'notAScore'],
    [`${BOARD} / 0/0/0 0`, 'scores', 'scoreCount'],
    [`${BOARD} / 0/0`, 'scorelessTurns', 'missing'],
    [`${BOARD} / 0/0 -1`, 'scorelessTurns', 'notACount'],
    [`${BOARD} / 0/0 0 ld klingon;`, 'options', 'unknownSet'],
  ])('refuses case %#, naming the field', (text, field, code) => {
    const error = errorOf(text)
    expect(error).toMatchObject({ field, code })
    const sentences = (['en', 'es', 'fr'] as const).map((language) => describeCgpError(error, language))
    expect(sentences[0]).toBe(error.message)
    expect(new Set(sentences).size).toBe(3)
    expect(sentences.join()).not.toContain('{')
  })

  it.each([...KNOWN_SETS, OWN_TILES])('reads back what it writes, with set %#', (tileSet) => {
    const keys = Object.entries(tileSet.counts).flatMap(([key, count]) => Array<string>(count).fill(key))
    const tileOf = (key: string, assigned: string | null) =>
      key === '_'
        ? { type: 'blank' as const, assigned }
        : { type: 'letter' as const, letter: key, value: tileSet.values[key]! }
    const parts = fc.record({
      bag: fc.shuffledSubarray(keys, { minLength: keys.length }),
      squares: fc.shuffledSubarray([...Array(225).keys()], { maxLength: 70 }),
      players: fc.array(fc.tuple(fc.nat(7), fc.integer({ min: -99, max: 999 })), { minLength: 2, maxLength: 4 }),
      assigned: fc.constantFrom(...tileSet.alphabet),
      scorelessTurns: fc.nat(6),
      rules: anyRules,
    })
    fc.assert(
      fc.property(parts, ({ bag: [...bag], squares, players, assigned, scorelessTurns, rules }) => {
        const position = {
          board: Array.from({ length: 225 }, (_, at) =>
            squares.includes(at) ? tileOf(bag.pop()!, assigned) : undefined,
          ),
          racks: players.map(([size]) => bag.splice(0, size).map((key) => tileOf(key, null))),
          scores: players.map(([, score]) => score),
          scorelessTurns,
          tileSet,
          rules,
        }
        expect(readCgp(writeCgp(position))).toEqual(position)
      }),
      { seed: 24, numRuns: 40 },
    )
  })
})
