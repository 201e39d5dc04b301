import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readGcg } from 'wordify-ui/core'
import { replay } from '../../../engine/room/roomState'
import { keyOf } from '../../../core/game/tiles'
import { gcgOf } from '../../../server/host/record'
import { refusedLines } from '../../fixtures/gcgGrammar'

const events = readFileSync(new URL('../../fixtures/game-log-v1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).event)
const moves = events.filter(({ type }) => ['played', 'exchanged', 'passed'].includes(type))
const keysOf = (tiles) => tiles.map(keyOf).sort()

it("writes a finished game with every turn's whole rack, its exchanges and its final scores", () => {
  const gcg = gcgOf(events)
  expect(refusedLines(gcg)).toEqual([])
  const { turns } = readGcg(gcg)
  for (const [index, move] of moves.entries()) {
    const { racks } = replay(events.slice(0, events.indexOf(move))).game
    expect(keysOf(turns[index].rack.tiles)).toEqual(keysOf(racks[move.seat]))
  }
  const exchanges = moves.filter(({ type }) => type === 'exchanged').map(({ tiles }) => tiles.toSorted())
  expect(exchanges).not.toEqual([])
  expect(turns.filter(({ type }) => type === 'exchange').map(({ tiles }) => keysOf(tiles))).toEqual(exchanges)
  expect([0, 1].map((seat) => turns.findLast((turn) => turn.seat === seat).total)).toEqual([175, 196])
})

it('gives nothing before the last move', () => {
  expect(() => gcgOf(events.slice(0, events.indexOf(moves.at(-1))))).toThrow('The game has not ended')
})
