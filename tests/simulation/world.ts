import { TILE_SETS } from '../../core/languages/languages'
import { createLexicon } from '../../engine/words/lexicon'
import { seededRandom, wordsOf } from '../fixtures/practice'

const NAMES = ['north', 'east', 'peña', 'west']
/** Short words keep the search for moves quick. */
const LONGEST_WORD = 4
export const LONGEST_GAME = 4 * 3600_000
/** Once the faults stop: long enough to find a stalled socket, reconnect and catch up, twice over. */
export const RECOVERY = 70_000

const lexicons = {}
function shortWords(language) {
  const isShort = (word) => word.length <= LONGEST_WORD
  return (lexicons[language] ??= createLexicon(wordsOf(language).filter(isShort), TILE_SETS[language]))
}

/** Every six seeds have each challenge rule with a clock and without. The clock is short enough to run out. */
function rulesOf(seed) {
  const clock = { minutes: seed % 4 ? 1 : 3, overtimeMinutes: seed % 4 ? 1 : 0, incrementSeconds: seed % 8 ? 0 : 2 }
  return { challenge: ['void', 'double', 'five'][seed % 3], ...(seed % 2 === 0 && { clock }) }
}

/** The words, the chance and the tally that one game's players and network share. */
export function createWorld(seed, tally) {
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
  return Object.assign(world, { language, names, lexicon, passRate, rules: rulesOf(seed) })
}
