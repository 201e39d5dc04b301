import { expect, it } from 'vitest'
import { EMPTY_BOARD } from '../../../core/game/board'
import { unseenTiles } from '../../../core/game/unseen'
import { NAMED_TILE_SETS } from '../../../core/languages/languages'
import { gameAt } from '../../../core/records/recordGame'
import { recordOfGame } from '../../../core/records/recordOfGame'
import { ENGLISH_TILES, HOUSE_RULES, positionsOf, readGcg, TOURNAMENT_RULES, writeGcg } from '../../../lib/core'
import { refusedByMagpie } from '../../fixtures/gcgGrammar'
import { gcg, OWN_TILES } from '../../fixtures/records'

const OX = '>ann: OX 8G OX +18 18'
const passes = (rounds) => Array(rounds).fill('>bo: Q - +0 0\n>ann: A - +0 18')
const PENALTIES = ['>ann: A (A) -1 17', '>bo: Q (Q) -10 -10']
const STAND_IN = '#note The tile shown is a stand-in: the real rack is not known.'
const TWELVE_BINGOS = Array.from({ length: 12 }, (_, at) => `>${at % 2 ? 'bo' : 'ann'}: ${at + 1}A RETAINS +70 70`)

it.each([
  ['nothing to go by', TOURNAMENT_RULES, [OX]],
  ['a Spanish list', { ...TOURNAMENT_RULES, minBagToExchange: 1 }, ['#lexicon FILE2017']],
  ['a doubled bonus, whatever its notes', TOURNAMENT_RULES, [OX, STAND_IN, '>ann: (Q) +20 38']],
  ['six passes', TOURNAMENT_RULES, [OX, ...passes(3), STAND_IN, ...PENALTIES]],
  ['four passes', HOUSE_RULES, [OX, ...passes(2), ...PENALTIES]],
  ['a bonus and a penalty', HOUSE_RULES, [OX, '>ann: (Q) +10 28', PENALTIES[1]]],
  ['our note', HOUSE_RULES, [OX, STAND_IN]],
  ['our word list', HOUSE_RULES, ['#lexicon Wordify Español']],
  ['an exchange with two in the bag', HOUSE_RULES, [...TWELVE_BINGOS, '>ann: Q -Q +0 70']],
])('tells the rules of a record with %s', (_, rules, lines) => {
  expect(readGcg(gcg(...lines)).rules).toEqual(rules)
})

it('reads a record that was given no rules back as a house game, with its description', () => {
  const record = { ...readGcg(gcg(OX)), description: 'See [wordify 1 {}]' }
  expect(readGcg(writeGcg({ ...record, rules: undefined }))).toEqual({ ...record, rules: HOUSE_RULES })
})

it("keeps a host's own tiles", () => {
  const record = { ...readGcg(gcg('>ann: 8G İ[SZ]i +16 16')), tileSet: OWN_TILES }
  const read = readGcg(writeGcg(record))
  expect(read.tileSet).toEqual(OWN_TILES)
  expect(read.turns[0].play.placements.map(({ tile }) => tile.value ?? tile.assigned)).toEqual([1, 7, 'İ'])
})

it('gives only the mover a #rack, and loses no other', () => {
  const unfinished = `#character-encoding UTF-8\n${gcg(OX, '#rack1 AB', '#rack2 CD')}`
  expect(refusedByMagpie(unfinished)).toEqual(['#rack1 AB'])
  const text = writeGcg(readGcg(unfinished))
  expect(text.match(/#rack.*/g)).toEqual(['#rack2 CD'])
  expect(readGcg(text)).toEqual(readGcg(unfinished))
})

it('reads two players of one nickname by turn order', () => {
  const lines = [OX, '>bo: 9G AB +9 9', '>bo: -- -9 0', '>ann: 7G HE +9 27', '>ann: (challenge) +5 32']
  const text = gcg(...lines, '>bo: (time) -10 -10', '>bo: Q (Q) -10 -20', '>ann: (Q) +10 42')
  expect(readGcg(text.replaceAll('bo', 'ann')).turns).toEqual(readGcg(text).turns)
})

it.each([
  ['german', 'RD28 Deutsch CGL', 'BÄr', 3],
  ['dutch', 'DSW25', 'JA', 4],
  ['catalan', 'DISC2', '[L·L]A[ny]', 10],
  ['norwegian', 'NSF23', 'Øq', 5],
  ['slovene', 'SLV26', 'Čx', 5],
  ['polish', 'OSPS49', 'ŻÓŁw', 5],
])('shows a %s record with values, a bag and unseen tiles', (name, lexicons, word, value) => {
  for (const lexicon of lexicons.split(' ')) {
    const record = readGcg(gcg(`#lexicon ${lexicon}`, `>ann: 8G ${word} +9 9`))
    expect(record.tileSet).toBe(NAMED_TILE_SETS[name])
    expect(record.turns[0].play.placements[0].tile.value).toBe(value)
    expect(unseenTiles(gameAt(record, positionsOf(record), 1), record.tileSet)).not.toBe(null)
    expect(writeGcg(record)).toContain(`#tile-distribution ${name}\n`)
  }
})

it('writes how many tiles another player exchanged, where the game knows', () => {
  const moves = [{ type: 'exchange', seat: 0, score: 0, words: [], count: 3 }]
  const players = [{ score: 0 }, { score: 0 }]
  const game = { players, moves, board: EMPTY_BOARD, rack: [], tilesRemaining: 86, mySeat: null, rules: HOUSE_RULES }
  expect(readGcg(writeGcg(recordOfGame(game, ['a', 'b'], ENGLISH_TILES))).turns[0].count).toBe(3)
})
