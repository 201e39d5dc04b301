import { readFileSync } from 'node:fs'
import { parse } from 'valibot'
import { describe, expect, it } from 'vitest'
import { HOUSE_RULES, TOURNAMENT_RULES } from '../../../core/game/rules'
import { keyOf } from '../../../core/game/tiles'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { positionsOf } from '../../../core/records/recordPositions'
import { textOfLaid } from '../../../layers/wordify/features/study/sheet/notation'
import { faultOfNewEntry, knownRackOf, scoreSheet } from '../../../layers/wordify/features/study/sheet/scoring'
import { sheetSchema } from '../../../layers/wordify/features/study/sheet/sheet'
import { playedGame } from '../../fixtures/playedGame'

const entry = (type, text = '', rack = '') => ({ type, text, rack })
const play = (text, rack) => entry('boardMove', text, rack)
const scored = (entries, more) =>
  scoreSheet({ tileSet: 'english', rules: HOUSE_RULES, names: ['Ann', 'Bo'], entries, lastRacks: [], ...more })
const faults = ({ lines }) => lines.map(({ fault }) => fault?.code)
const keys = (tiles) => tiles?.map(keyOf).sort().join('')
const known = (entries) =>
  keys(knownRackOf({ tileSet: 'english', rules: HOUSE_RULES, names: ['A', 'B'], entries, lastRacks: [] }))
const by = (seat, type, text) => ({ ...entry(type, text), seat })
const sums = ({ turns }) => turns.map(({ type, seat, score, total }) => [type, seat, score, total])

describe('a play', () => {
  it.each(['8H CHART', ' 8h   chart ', '8 H CHART', '8HCHART', '8H C H A R T', 'h8 chart', 'H 8 CHÂRT'])(
    'is read from "%s"',
    (text) => expect(sums(scored([play(text)]).record)).toEqual([['boardMove', 0, 22, 22]]),
  )

  it.each([
    '8H CHART 23',
    '8h chart +23',
    '8H CHART (23)',
    '8H CHART, 23 pts',
    '8HCHART23',
    'CHART H8 23',
    '8H CHART* - 23',
    '8H CHART +23 23',
  ])('keeps the score in "%s", and has ours beside it', (text) => {
    const { record, lines } = scored([play(text)])
    expect([sums(record), lines[0].ourScore]).toEqual([[['boardMove', 0, 23, 23]], 22])
  })

  it('has no mark for a score that agrees, and keeps a running total', () => {
    const { record, lines } = scored([play('8H CHART 22 24'), play('L8 (T)OE 3'), play('H8 COW')])
    expect(lines.map(({ ourScore }) => ourScore)).toEqual([undefined, undefined, undefined])
    expect(record.turns.map(({ total }) => total)).toEqual([24, 3, 32])
  })

  it.each([
    ['8H CHaRT', '', 20],
    ['8h chart', 'chrt?ee', 20],
    ['8H CHART', 'CHRT?EE', 20],
    ['8h chart', 'chart?e', 22],
    ['8h chart', '?', 22],
    ['8H [a][t]', '', 0],
  ])('%s from "%s" scores %i', (text, rack, score) => {
    expect(scored([play(text, rack)]).record.turns[0].score).toBe(score)
  })

  it.each(['8H CHARRO', '8h charro', '8H [CH]A[RR]O'])('has Spanish tiles of two letters in %s', (text) => {
    const [turn] = scored([play(text)], { tileSet: 'spanish' }).record.turns
    expect(turn.play.placements.map(({ tile }) => tile.letter)).toEqual(['CH', 'A', 'RR', 'O'])
    expect(turn.score).toBe(30)
  })

  it.each([
    ['catalan', '8H COL·LA', 'c o l.l a', 'C O L·L A'],
    ['catalan', '8h col-la', 'aŀloc', 'C O L·L A'],
    ['catalan', '8H ANY', 'nya', 'A NY'],
    ['german', '8H GRÜßE', 'grüße', 'G R Ü S S E'],
  ])('has %s tiles in %s, from the rack %s', (tileSet, text, rack, letters) => {
    const [turn] = scored([play(text, rack)], { tileSet }).record.turns
    expect(turn.play.placements.map(({ tile }) => tile.letter).join(' ')).toBe(letters)
  })

  it("is scored on the rules' own board, with their bonus", () => {
    const rules = { ...HOUSE_RULES, boardLayout: Array(15).fill(Array(15).fill('Normal')), bingoBonus: 35 }
    expect(scored([play('8H RETAINS')], { rules }).record.turns[0].score).toBe(42)
  })
})

it.each([
  [[play('CHART')], 'incompletePlay'],
  [[play('1A CHART')], 'missesStar'],
  [[play('8H CHART'), play('1A DOG')], 'notConnected'],
  [[play('8H CHART'), play('H8 DOG')], 'squareTaken'],
  [[play('8H CHART', 'ABCDEFG')], 'notOnRack'],
  [[play('8H JAZZ')], 'tooManyOfTile'],
  [[play('8H Chart')], 'tooManyBlanks'],
  [[play('8H ЖУК')], 'notATile'],
  [[entry('exchange', '8')], 'longExchange'],
  [[entry('pass'), entry('challengedOff')], 'nothingToChallenge'],
  [[play('8H CHART'), entry('challengeBonus', 'five')], 'badBonus'],
  [[play('8H 22')], 'incompletePlay'],
  [[play('8H CHART 1 2 3')], 'badScore'],
  [[by(0, 'timePenalty', 'ten')], 'badPenalty'],
  [[by(2, 'timePenalty')], 'notInGame'],
  [[by(1, 'resign'), entry('pass')], 'endedEarly'],
  [[entry('stopped'), entry('pass')], 'endedEarly'],
])('refuses %j as %s', (entries, code) => expect(faults(scored(entries)).at(-1)).toBe(code))

it('keeps the seats of the turns after one that no longer fits', () => {
  const sheet = scored([play('8D CHART'), play('L8 TOE'), play('D8 COW')])
  expect(faults(sheet)).toEqual([undefined, 'notConnected', undefined])
  expect(sheet.record.turns.map(({ seat }) => seat)).toEqual([0, 0])
})

it('opens a stored sheet of version 1, and saves it as a record that reads back the same', () => {
  const { record } = scoreSheet(
    parse(sheetSchema, JSON.parse(readFileSync('tests/fixtures/score-sheet-v1.json', 'utf8'))),
  )
  expect(sums(record).filter(([type]) => type !== 'pass')).toEqual([
    ['boardMove', 0, 20, 20],
    ['challengeBonus', 0, 5, 25],
    ['boardMove', 1, 21, 21],
    ['challengedOff', 1, -21, 0],
    ['exchange', 0, 0, 25],
    ['endPenalty', 0, -6, 19],
    ['endPenalty', 1, -32, -32],
  ])
  expect(sums(readGcg(writeGcg(record)))).toEqual(sums(record))
})

describe("a whole game of the engine's, entered with no racks", () => {
  const game = readGcg(playedGame(1).gcg)
  const positions = positionsOf(game)
  const entries = game.turns
    .slice(0, -2)
    .map(({ type, play }, at) => entry(type, play && textOfLaid(positions[at].board, play.placements)))

  it('has its scores and its ending', () => {
    expect(sums(game).map(([type]) => type)).toContain('endBonus')
    expect(sums(scored(entries).record)).toEqual(sums(game))
  })

  it('gives twice the tiles left for going out under tournament rules, and takes none', () => {
    const [, seat, score, total] = sums(game).find(([type]) => type === 'endBonus')
    expect(sums(scored(entries, { rules: TOURNAMENT_RULES }).record)).toEqual([
      ...sums(game).slice(0, -2),
      ['endBonus', seat, 2 * score, total + score],
    ])
  })

  it('refuses a new exchange that the bag does not allow, and still opens a stored one', () => {
    const late = positions.findIndex(({ tilesRemaining }) => tilesRemaining > 0 && tilesRemaining < 7)
    const typed = { names: ['A', 'B'], entries: [...entries.slice(0, late), entry('exchange', '7')], lastRacks: [] }
    const stored = parse(sheetSchema, { ...typed, version: 1, language: 'en' })
    expect(faults(scoreSheet(stored)).filter(Boolean)).toEqual([])
    expect(faultOfNewEntry(stored).code).toBe('exchangeTooLarge')
    expect(faultOfNewEntry({ ...stored, rules: TOURNAMENT_RULES }).code).toBe('bagTooSmall')
  })

  it('has a last time penalty after the tiles left', () => {
    const total = positions.at(-1).scores[1] - 20
    expect(sums(scored([...entries, by(1, 'timePenalty', '-20')]).record)).toEqual([
      ...sums(game),
      ['timePenalty', 1, -20, total],
    ])
  })

  it('knows the racks once the bag is empty', () => {
    const first = positions.findIndex(({ tilesRemaining }) => !tilesRemaining)
    const racks = ({ turns }) => turns.slice(first, entries.length).map(({ rack }) => keys(rack.tiles))
    expect(racks(scored(entries).record)).toEqual(racks(game))
    const before = entries.slice(0, first)
    expect(known(before)).toBeUndefined()
    const next = { ...entries[first], rack: racks(game)[0].replaceAll('_', '?') }
    expect(known([...before, next])).toBe(keys(game.turns[first + 1].rack.tiles))
  })

  it('takes only a challenge after the last play', () => {
    expect(faults(scored([...entries, entry('pass')])).at(-1)).toBe('alreadyOut')
    const resumed = scored([...entries, entry('challengedOff'), entry('pass')])
    expect(faults(resumed).filter(Boolean)).toEqual([])
    expect(resumed.ending).toBeUndefined()
  })
})

it('knows the rack of a play that was challenged off, until it is played from', () => {
  const off = [play('8H CHART', 'CHARTEE'), entry('challengedOff'), entry('pass')]
  expect(known(off)).toBe('ACEEHRT')
  expect(known([...off, play('8H CHART', 'CHARTEE'), entry('pass')])).toBeUndefined()
})

it.each(['resign', 'timeOut'])('ends a game of two at a %s, which the file keeps', (type) => {
  const { record, ending } = scored([play('8H CHART'), by(0, type)])
  expect(ending).toEqual({ turns: [], asked: [] })
  expect(sums(readGcg(writeGcg(record))).at(-1)).toEqual([type, 0, 0, 22])
})

it('plays on without one of three who resigns', () => {
  const entries = [play('8H CHART'), by(1, 'resign'), ...Array(4).fill(entry('pass'))]
  const { lines, ending } = scored(entries, { names: ['A', 'B', 'C'], lastRacks: ['EEEEEEE', '', 'IIIIIIZ'] })
  expect(lines.map(({ seat }) => seat)).toEqual([0, 1, 2, 0, 2, 0])
  expect(sums(ending)).toEqual([
    ['endPenalty', 0, -7, 15],
    ['endPenalty', 2, -16, -16],
  ])
})

it('counts the tiles left in a stopped game only if they are given', () => {
  const entries = [entry('pass', '', 'EEEEEEE'), entry('pass', '', 'IIIIIIZ'), entry('stopped')]
  expect(scored(entries).ending.turns).toEqual([])
  expect(scored(entries, { lastRacks: ['EEEEEEE', 'IIIIIIZ'] }).ending.turns.map(({ total }) => total)).toEqual([
    -7, -16,
  ])
})

it('asks for the racks that the ending needs, and checks them', () => {
  const passes = [...Array(5).fill(entry('pass')), entry('pass', '', 'AAAAAAQ')]
  const ending = (lastRacks) => scored(passes, { names: ['A', 'B', 'C'], lastRacks }).ending
  expect(ending([])).toEqual({ turns: [], asked: [{ seat: 0 }, { seat: 1 }] })
  expect(ending(['EE', 'IIIIIIQ']).asked.map(({ fault }) => fault.code)).toEqual(['wrongRackSize', 'tooManyOfTile'])
  expect(ending(['EEEEEEE', 'IIIIIIZ']).turns.map(({ total }) => total)).toEqual([-7, -16, -16])
})

it('ends after six scoreless turns under tournament rules, where a play that comes off is one', () => {
  const five = [play('8H CHART'), entry('challengedOff'), ...Array(4).fill(entry('pass'))]
  const isOver = (entries, rules) => !!scored(entries, { rules }).ending
  expect(isOver(five, TOURNAMENT_RULES)).toBe(false)
  expect(isOver([...five, entry('exchange')], TOURNAMENT_RULES)).toBe(true)
  expect(isOver([...five, entry('exchange')], HOUSE_RULES)).toBe(false)
})
