import { randomInt } from 'node:crypto'
import { useStorage } from 'nitropack/runtime'
import computerWorkerSource from '#computer-worker-source'
import type { Language } from '../../core/languages/languages'
import { Alerts } from '../alerts/alerts'
import { ClockNotes } from '../storage/clockNotes'
import { openEventLog } from '../storage/eventLog'
import { openStore } from '../storage/openStore'
import type { Store } from '../storage/store'
import { createComputerQueue } from '../computer/queue'
import { createComputerThread } from '../computer/thread'
import { loadClubList } from '../words/clubList'
import { define } from '../words/definitions'
import { loadOnce } from '../words/loadOnce'
import { loadLexicon } from '../words/wordLists'
import { createCreationLimit } from './creationLimit'
import { Games } from './games'
import { logAsJson, type Logger } from './logger'
import { createMetrics, type LoadCounts } from './metrics'
import { readSettings } from './settings'
import type { SocketSession } from './socketSession'

// The one place where the server's parts meet the process: its environment, clock, randomness and storage.

const RANDOM_RANGE = 2 ** 47

export const settings = readSettings(process.env)

/** Open websockets, by peer id. */
export const sessions = new Map<string, SocketSession>()

export const metrics = createMetrics(loadCounts)

export const logger: Logger = (level, message, fields) => {
  metrics.logLines.inc({ level })
  logAsJson(level, message, fields)
}

export const creationLimit = createCreationLimit(settings.limits.gamesPerMinute, Date)

/** The words that games in a language are played with: the club's, or else ours. */
export const lexiconFor = loadOnce(async (language: Language) => {
  const [ours, path] = [await loadLexicon(language), settings.clubLists[language]]
  return path ? loadClubList(path, ours) : ours
})

let openedStore: Store | undefined

/** Opened on first use, as Nitro's storage does not exist while modules load. */
export function store(): Store {
  return (openedStore ??= openStore(useStorage(), settings.dataDir, { logger, onLost: () => games.forgetAll() }))
}

export const alerts = new Alerts({ settings, store, clock: Date, logger })

export const games: Games = new Games({
  settings,
  // Math.random can be predicted from its outputs, and a rack is made of them.
  random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
  clock: Date,
  logger,
  openLog: (gameId) => openEventLog(store(), gameId),
  clockNotes: new ClockNotes(store),
  loadLexicon: lexiconFor,
  chooseMove: createComputerQueue(() => createComputerThread(computerWorkerSource)),
  define,
  watcher: alerts,
})

export function loadCounts(): LoadCounts {
  return { gamesInMemory: games.inMemory, connections: sessions.size }
}
