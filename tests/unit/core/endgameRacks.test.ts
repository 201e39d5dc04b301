import { expect, it } from 'vitest'
import { blank, keyOf } from '../../../core/game/tiles'
import { HOUSE_RULES, TOURNAMENT_RULES } from '../../../core/game/rules'
import { ENGLISH_TILES, FRENCH_TILES, SPANISH_TILES } from '../../../core/languages/tileSets'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { recordOfGame } from '../../../core/records/recordOfGame'
import { tilesCounted } from '../../../core/records/recordRacks'
import { deal, seatToMove } from '../../../engine/rules/match'
import { makeMove } from '../../../engine/rules/referee'
import { refusedByMagpie, refusedByWoogles } from '../../fixtures/gcgGrammar'
import { seededRandom } from '../../fixtures/practice'

const SEEDS = Array.from({ length: Number(process.env.RUNS ?? 24) }, (_, index) => index + 1)
const sorted = (tiles) => tiles.map(keyOf).sort()

/** Any letters are a word here, laid row by row from the centre. In every fourth game both pass once the bag is empty. */
function finishedGame(seed, tileSet, seats, rules = HOUSE_RULES) {
  const random = seededRandom(seed)
  const tiles = tilesCounted(tileSet.counts, tileSet)
  const bag = [...tiles].map(() => tiles.splice(Math.floor(random() * tiles.length), 1)[0])
  let game = deal(bag, seats, rules)
  let [x, y] = [8, 8]
  while (!game.endBonuses) {
    const some = game.racks[seatToMove(game)].slice(0, Math.min(2 + Math.floor(random() * 6), y === 8 ? 16 - x : x))
    const luck = random()
    let move = { type: 'pass' }
    if (luck < 0.1 && game.bag.length >= 7) move = { type: 'exchange', exchanged: some }
    if (luck > 0.2 && (game.bag.length || seed % 4)) {
      const place = (tile) => ({ pos: { x: y === 8 ? x++ : x--, y }, tile: tile.type === 'blank' ? blank('E') : tile })
      move = { type: 'boardMove', placements: some.map(place) }
      if (x < 1 || x > 15) [x, y] = [15, y + 1]
    }
    game = makeMove(game, seatToMove(game), move, { has: () => true }, (left, returned) => [...left, ...returned])
  }
  return game
}

function exportedBy(mySeat, { board, bag, racks, scores, turns, endBonuses, rules }, tileSet) {
  const players = scores.map((score, seat) => ({ score, endBonus: endBonuses[seat] }))
  const moves = turns.map((turn) => (turn.seat === mySeat ? turn : { ...turn, own: undefined }))
  const seen = {
    rules,
    players,
    moves,
    board,
    tilesRemaining: bag.length,
    mySeat,
    rack: racks[mySeat] ?? [],
    ended: true,
  }
  return writeGcg(recordOfGame(seen, [...'abcd'].slice(0, racks.length), tileSet))
}

it.each([
  ['the first player', 0, 2],
  ['the second player', 1, 2],
  ['a watcher', null, 2],
  ['a watcher of four', null, 4],
])('has whole racks once the bag is empty, as %s exports it', (_, mySeat, seats) => {
  for (const seed of SEEDS) {
    const tileSet = [ENGLISH_TILES, SPANISH_TILES, FRENCH_TILES][seed % 3]
    const game = finishedGame(seed, tileSet, seats)
    const text = exportedBy(mySeat, game, tileSet)
    expect(refusedByWoogles(text)).toEqual([])
    const read = readGcg(text)
    expect(writeGcg(read)).toBe(text)
    read.turns.forEach(({ rack, seat, type, score }, index) => {
      const truth = game.turns[index]?.own.rack ?? game.racks[seat]
      if (rack.kind === 'whole') expect(sorted(rack.tiles)).toEqual(sorted(truth))
      if (type !== 'endPenalty' || game.bag.length) return
      expect(rack.tiles.reduce((sum, { value = 0 }) => sum + value, score)).toBe(0)
      if (seats === 2 && mySeat !== null) expect(rack.kind).toBe('whole')
    })
  }
})

it('is held to a grammar that refuses a short rack there', () => {
  const text = exportedBy(0, finishedGame(4, ENGLISH_TILES, 2), ENGLISH_TILES)
  expect(refusedByWoogles(text.replace(/: \S(\S+ - \+0 \d+\n>a: \S+ \()/, ': $1'))).toHaveLength(1)
})

it.each([
  [0, 2],
  [null, 2],
  [null, 4],
])('exports a tournament game as MAGPIE and Woogles expect, from seat %s of %s', (mySeat, seats) => {
  for (const seed of SEEDS.slice(0, 12)) {
    const text = exportedBy(mySeat, finishedGame(seed, SPANISH_TILES, seats, TOURNAMENT_RULES), SPANISH_TILES)
    expect(refusedByMagpie(text)).toEqual([])
    expect(readGcg(text).rules).toEqual(TOURNAMENT_RULES)
  }
})

it.each([1, 4])("is held to a grammar that refuses a house game's two last rows (%s)", (seed) => {
  expect(refusedByMagpie(exportedBy(0, finishedGame(seed, ENGLISH_TILES, 2), ENGLISH_TILES))).toHaveLength(2)
})

it("makes another program's short racks whole once the bag is empty", () => {
  const text = exportedBy(0, finishedGame(1, ENGLISH_TILES, 2, TOURNAMENT_RULES), ENGLISH_TILES)
  const short = text.replace(/^(>\w:) \S+ (?=\w+ \S+ \+)/gm, '$1 ')
  expect(refusedByMagpie(writeGcg(readGcg(short)))).toEqual([])
})
