import fc from 'fast-check'
import { expect, it } from 'vitest'
import { EMPTY_BOARD, positionOf, runThrough, step, withPlacements } from '../../../core/game/board'
import { GcgError } from '../../../core/records/gcgError'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { boardAfter, positionsOf } from '../../../core/records/recordPositions'
import { blank, keyOf, unassigned } from '../../../core/game/tiles'
import { KNOWN_SETS } from '../../../core/languages/languages'
import { refusedLines } from '../../fixtures/gcgGrammar'
import { anyRules, EVERY_LINE } from '../../fixtures/records'

const RUNS = { seed: 14, numRuns: Number(process.env.RUNS ?? 100) }
const TYPES = 'boardMove boardMove boardMove exchange pass challengedOff challengeBonus timePenalty endBonus endPenalty'

const words = fc
  .array(fc.constantFrom('Al', 'Al2', 'Al1', '#note', '>Al:', 'é', '<b>', ':', '李'), { minLength: 1, maxLength: 3 })
  .map((list) => list.join(' '))

const wishes = fc.record({
  type: fc.constantFrom(...TYPES.split(' ')),
  seat: fc.nat(3),
  tiles: fc.array(fc.tuple(fc.nat(99), fc.nat(9)), { minLength: 1, maxLength: 7 }),
  isRackKnown: fc.boolean(),
  square: fc.nat(224),
  direction: fc.constantFrom('across', 'down'),
  points: fc.nat(200),
  total: fc.integer({ min: -50, max: 600 }),
  note: fc.array(words, { maxLength: 3 }),
})

/** Lays tiles along a line, through whatever is there, for as long as they fit. */
function playOf(board, { square, direction }, tiles) {
  const placements = []
  for (let at = square; at !== undefined && placements.length < tiles.length; at = step(at, direction)) {
    if (!board[at]) placements.push({ pos: positionOf(at), tile: tiles[placements.length] })
  }
  const squares = runThrough(withPlacements(board, placements), square, direction)
  return placements.length ? { placements, direction, squares } : undefined
}

function turnsOf(wished, { alphabet, values }, seats) {
  let board = EMPTY_BOARD
  const turns = []
  for (const wish of wished) {
    let blanksLeft = 2 - board.filter((tile) => tile?.type === 'blank').length
    const tiles = wish.tiles.map(([pick, luck]) => {
      const letter = alphabet[pick % alphabet.length]
      return luck || blanksLeft-- <= 0 ? { type: 'letter', letter, value: values[letter] } : blank(letter)
    })
    const [last, held] = [turns.at(-1), tiles.map(unassigned)]
    const play = playOf(board, wish, tiles)
    const action = {
      boardMove: play && { play, score: wish.points },
      exchange: [
        { tiles: held, count: held.length },
        { tiles: [], count: 3 },
        { tiles: [], count: null },
      ][wish.points % 3],
      pass: {},
      challengedOff: last?.type === 'boardMove' && { play: last.play, seat: last.seat, score: 0 - last.score },
      challengeBonus: { score: 5 },
      timePenalty: { score: -10 },
      endBonus: { tiles: held, score: wish.points, rack: { tiles: [], kind: 'whole' } },
      endPenalty: { score: 0 - wish.points },
    }[wish.type]
    if (!action) continue
    const rack = { tiles: wish.isRackKnown ? held : [], kind: 'partial' }
    const note = wish.note.join('\n') || undefined
    turns.push({ type: wish.type, seat: wish.seat % seats, score: 0, total: wish.total, rack, note, ...action })
    board = boardAfter(board, turns.at(-1))
  }
  return turns
}

const records = fc
  .tuple(
    fc.array(words, { minLength: 2, maxLength: 4 }),
    fc.constantFrom(...KNOWN_SETS),
    fc.array(wishes, { maxLength: 30, size: 'max' }),
    anyRules,
  )
  .map(([names, tileSet, wished, rules]) => ({
    rules,
    players: names.map((name) => ({ name })),
    tileSet,
    turns: turnsOf(wished, tileSet, names.length),
  }))

const sorted = (tiles) => tiles?.map(keyOf).sort()
const withoutRack = (turn) => ({ ...turn, rack: undefined, tiles: sorted(turn.tiles) })

it('reads back what it writes as the same game, and writes only what Macondo takes', () => {
  fc.assert(
    fc.property(records, (record) => {
      const text = writeGcg(record)
      const read = readGcg(text)
      expect(refusedLines(text)).toEqual([])
      expect(read.players.map(({ name }) => name)).toEqual(record.players.map(({ name }) => name))
      expect(read.rules).toEqual(record.rules)
      expect(read.tileSet).toBe(record.tileSet)
      expect(read.turns.map(withoutRack)).toEqual(record.turns.map(withoutRack))
      // A rack that Macondo could not exchange from gives way to a stand-in.
      const canStay = ({ type, tiles, count, rack }) =>
        type !== 'exchange' ||
        tiles.length ||
        (rack.tiles.length >= count && sorted(rack.tiles).some((key) => /^[A-Z]$/.test(key)))
      const isKnown = (_, index) => record.turns[index].rack.tiles.length && canStay(record.turns[index])
      const racksOf = ({ turns }) => turns.filter(isKnown).map(({ rack }) => sorted(rack.tiles))
      expect(racksOf(read)).toEqual(racksOf(record))
      expect(writeGcg(read)).toBe(text)
    }),
    RUNS,
  )
})

function readOrRefuse(text) {
  let record
  try {
    record = readGcg(text)
  } catch (error) {
    return expect(error).toBeInstanceOf(GcgError)
  }
  expect(positionsOf(readGcg(writeGcg(record))).at(-1).scores).toEqual(positionsOf(record).at(-1).scores)
}

it('reads a mangled record or refuses it with its own error', () => {
  const scrap = fc.oneof(fc.constantFrom(...'>#:[]()-+.?\n 09Aaß', '--', '__proto__'), fc.string({ unit: 'binary' }))
  const edits = fc.array(fc.tuple(fc.nat(EVERY_LINE.length), fc.nat(4), scrap), { minLength: 1, maxLength: 3 })
  const edited = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut)
  fc.assert(
    fc.property(edits, (list) => void readOrRefuse(list.reduce(edited, EVERY_LINE))),
    { ...RUNS, numRuns: RUNS.numRuns * 5 },
  )
})
