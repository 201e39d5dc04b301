import { readFileSync } from 'node:fs'
import { parse } from 'valibot'
import { describe, expect, it } from 'vitest'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { positionsOf } from '../../../core/records/recordPositions'
import { textOfLaid } from '../../../layers/wordify/features/study/sheet/notation'
import { scoreSheet } from '../../../layers/wordify/features/study/sheet/scoring'
import { sheetSchema } from '../../../layers/wordify/features/study/sheet/sheet'
import { playedGame } from '../../fixtures/playedGame'

const entry = (type, text = '', rack = '') => ({ type, text, rack })
const play = (text, rack) => entry('boardMove', text, rack)
const scored = (entries, more) => scoreSheet({ language: 'en', names: ['Ann', 'Bo'], entries, lastRacks: [], ...more })
const faults = ({ lines }) => lines.map(({ fault }) => fault?.code)
const sums = ({ turns }) => turns.map(({ type, seat, score, total }) => [type, seat, score, total])

describe('a play', () => {
  it.each(['8H CHART', ' 8h   chart ', '8 H CHART', '8HCHART', '8H C H A R T', 'h8 chart', 'H 8 CHÂRT'])(
    'is read from "%s"',
    (text) => expect(sums(scored([play(text)]).record)).toEqual([['boardMove', 0, 22, 22]]),
  )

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
    const [turn] = scored([play(text)], { language: 'es' }).record.turns
    expect(turn.play.placements.map(({ tile }) => tile.letter)).toEqual(['CH', 'A', 'RR', 'O'])
    expect(turn.score).toBe(30)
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

  it('takes only a challenge after the last play', () => {
    expect(faults(scored([...entries, entry('pass')])).at(-1)).toBe('alreadyOut')
    const resumed = scored([...entries, entry('challengedOff'), entry('pass')])
    expect(faults(resumed).filter(Boolean)).toEqual([])
    expect(resumed.ending).toBeUndefined()
  })
})

it('asks for the racks that the ending needs, and checks them', () => {
  const passes = [...Array(5).fill(entry('pass')), entry('pass', '', 'AAAAAAQ')]
  const ending = (lastRacks) => scored(passes, { names: ['A', 'B', 'C'], lastRacks }).ending
  expect(ending([])).toEqual({ turns: [], asked: [{ seat: 0 }, { seat: 1 }] })
  expect(ending(['EE', 'IIIIIIQ']).asked.map(({ fault }) => fault.code)).toEqual(['wrongRackSize', 'tooManyOfTile'])
  expect(ending(['EEEEEEE', 'IIIIIIZ']).turns.map(({ total }) => total)).toEqual([-7, -16, -16])
})
