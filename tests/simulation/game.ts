import { expect, vi } from 'vitest'
import { nextTick } from 'vue'
import { TILE_SETS } from '../../core/languages/languages'
import { createLexicon } from '../../engine/words/lexicon'
import { openRoom, seededRandom, wordsOf } from '../fixtures/practice'
import { expectEachLineOnce, expectEqualToServer, expectNoMoveTwice, expectTrueRacks, momentaryFault } from './checks'
import { Player } from './player'

export const OUTCOMES = ['played out', 'ended by passes', 'exchange', 'exchange kept', 'observer', 'Spanish']

const NAMES = ['north', 'east', 'peña', 'west']
/** Short words keep the search for moves quick. */
const LONGEST_WORD = 4
const LONGEST_GAME = 4 * 3600_000
/** Once the faults stop: long enough to find a stalled socket, reconnect and catch up, twice over. */
const RECOVERY = 70_000

const lexicons = {}
function shortWords(language) {
  const isShort = (word) => word.length <= LONGEST_WORD
  return (lexicons[language] ??= createLexicon(wordsOf(language).filter(isShort), TILE_SETS[language]))
}

/** The room, the chance and the tally that one game's players and network share. */
function createWorld(seed, tally) {
  const random = seededRandom(seed)
  const world = {
    random,
    isCalm: false,
    chance: (odds) => !world.isCalm && random() < odds,
    below: (limit) => Math.floor(random() * limit),
    pick: (items) => items[world.below(items.length)],
    after: (least, most, action) => setTimeout(action, least + world.below(most - least)),
    count: (name) => void (tally[name] = (tally[name] ?? 0) + 1),
    fault: (name, odds) => world.chance(odds) && !world.count(name),
  }
  const language = world.fault('Spanish', 0.3) ? 'es' : 'en'
  const names = NAMES.slice(0, 2 + world.below(3))
  const lexicon = shortWords(language)
  const passRate = world.chance(0.15) ? 0.6 : 0.04
  return Object.assign(world, { names, lexicon, passRate, ...openRoom({ language, names, random, lexicon }) })
}

/** Plays one game on fake timers, adds its faults to `tally`, and throws if any client goes wrong. */
export async function playGame(seed, tally) {
  const world = createWorld(seed, tally)
  const { room } = world
  const players = world.names.map((name, seat) => new Player(world, seat, name))
  if (world.fault('observer', 0.3)) players.push(new Player(world, null, 'observer'))

  const racks = []

  async function run(duration, isDone = () => false) {
    for (const end = Date.now() + duration; Date.now() < end && !isDone();) {
      vi.advanceTimersToNextTimer()
      await room.settled()
      await nextTick()
      racks[room.state.game.turns.length] = room.state.game.racks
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
    expectTrueRacks(player, racks)
    if (player.client.game.current.moves.some(({ own }) => own?.exchanged)) world.count('exchange kept')
    player.leave()
  }
  // Only the network's own timers are left, and they run out.
  vi.advanceTimersByTime(RECOVERY)
  expect(vi.getTimerCount()).toBe(0)

  const { turns } = room.state.game
  world.count(turns.at(-1).type === 'pass' ? 'ended by passes' : 'played out')
  for (const { type } of turns) world.count(type)
}
