import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readOwnRacks, withOwnRacks, writeOwnRacks } from '../../../layers/wordify/stores/ownRacks'
import { tilesOf } from '../../fixtures/client'
import { placed } from '../../fixtures/socket'

const VERSION_1 = readFileSync('tests/fixtures/own-racks-v1.json', 'utf8')
const racks = {
  0: { rack: tilesOf('H E L L O CH _') },
  2: { rack: tilesOf('C A T S E CH _'), exchanged: tilesOf('CH _') },
}

it('reads format 1 whole, and writes it', () => {
  expect(readOwnRacks(VERSION_1)).toEqual(racks)
  expect(JSON.parse(writeOwnRacks(racks))).toEqual(JSON.parse(VERSION_1))
})

it.each([
  ['H E L L o', racks[0]],
  ['H E L P S', undefined],
])('gives the play %s a stored rack only if that can make it', (word, own) => {
  const game = { mySeat: 0, moves: [{ type: 'boardMove', seat: 0, play: { placements: placed('H8', word) } }] }
  expect(withOwnRacks(game, racks).moves[0].own).toBe(own)
})
