import { expect, vi } from 'vitest'
import { nextTick } from 'vue'
import { TILE_SETS } from '../../core/languages/languages'
import { shuffledBag } from '../../engine/rules/bag'
import { openRoom } from '../fixtures/practice'
import { expectEachLineOnce, expectEqualToServer, expectNoMoveTwice, expectTrueRacks, momentaryFault } from './checks'
import { expectEachTurnOnce } from './clubChecks'
import { Player } from './player'
import { createWorld, LONGEST_GAME, RECOVERY } from './world'

export const OUTCOMES = ['played out', 'ended by passes', 'exchange', 'exchange kept', 'observer', 'Spanish']

/** Plays one game on fake timers, adds its faults to `tally`, and throws if any client goes wrong. */
export async function playGame(seed, tally) {
  const world = createWorld(seed, tally)
  const { language, names, random, lexicon, rules } = world
  const seats = names.map((name) => ({ kind: 'human', name, tokenHash: '' }))
  const bag = shuffledBag(TILE_SETS[language], random)
  const events = [{ type: 'created', at: Date.now(), language, seats, bag, rules }]
  const { room } = Object.assign(world, openRoom({ events, random, lexicon }))
  const players = world.names.map((name, seat) => new Player(world, seat, name))
  if (world.fault('observer', 0.3)) players.push(new Player(world, null, 'observer'))

  async function run(duration, isDone = () => false) {
    for (const end = Date.now() + duration; Date.now() < end && !isDone();) {
      vi.advanceTimersToNextTimer()
      await room.settled()
      await nextTick()
      for (const player of players) {
        const fault = momentaryFault(player, room.state.game)
        if (fault) throw new Error(`${player.name}, at move ${player.turn}: ${fault}`)
      }
    }
  }

  await run(LONGEST_GAME, () => room.state.game.endBonuses)
  world.isCalm = true
  await run(RECOVERY)

  for (const player of players) {
    expectEqualToServer(player, room)
    expectNoMoveTwice(player, room.state)
    expectEachLineOnce(player, room.state)
    expectTrueRacks(player, room.state)
    expectEachTurnOnce(player.client.events)
    if (player.client.game.current.moves.some(({ own }) => own?.exchanged)) world.count('exchange kept')
    player.leave()
  }
  // Only the network's own timers are left, and they run out.
  vi.advanceTimersByTime(LONGEST_GAME)
  expect(vi.getTimerCount()).toBe(0)

  const { turns } = room.state.game
  if (turns.at(-1).type === 'pass') world.count('ended by passes')
  if (turns.at(-1).type === 'boardMove') world.count('played out')
  for (const { type } of turns) world.count(type)
}
