import type { Level } from '../../engine/choices'
import type { GameEvent } from '../../engine/room/events'
import { tilesAndWordsOf } from '../../engine/words/tilesAndWords'
import type { TileSet } from '../../core/languages/tileSets'
import type { GameRecord } from '../../core/records/record'
import { hasChallenges, HOUSE_RULES } from '../../core/game/rules'
import type { LetterTable } from '../../core/game/tiles'
import type { GameState } from '../../core/game/gameState'
import type { WordListSize } from '../../core/game/wordListSize'
import type { Transport } from '../../layers/wordify/transport/transport'
import { adviserOn, type LocalAdviser } from './adviser'
import { createAnalysisWorkers } from './analysisWorkers'
import { createClockKeeper } from './clockKeeper'
import { createEngine } from './engine'
import { createWordSource } from './files'
import { readGameOptions, seatingOf, type LocalTableOptions, type Vocabulary } from './options'
import { openAttendance } from './storage/attendance'
import { openSavedLog } from './storage/savedLog'
import { isSameRecord, openSavedGameStore } from './storage/savedGameStore'
import { createLocalConnection } from './transport'

/** Options for `createWordify`, and props for `<WordifyGame>`. */
export interface LocalTable {
  initialState: GameState
  transport: Transport
  gameId: string
  tileSet: TileSet
  tileValues: LetterTable
  tileCounts: LetterTable
  isLocal: true
  canResign: true
  /** By seat, the computer's level, or `null` for a person. */
  computers: (Level | null)[]
  wordList: string
  /** Known once the words have come, and `null` if their first download fails. */
  wordListSize: Promise<WordListSize | null>
  /** Shares the game's words, so it downloads nothing. In a game with challenges it rejects until the end. */
  adviser: LocalAdviser
  /** The game with everyone's racks, for the review: `null` until it has ended. */
  fullRecord(): Promise<GameRecord | null>
  /** Starts the next game, for the same players, even if this one has not ended. */
  onPlayAgain(): Promise<void>
}

/** Words that come within this time are there from the first paint. After it the board shows, with a notice. */
const WORDS_WAIT_MS = 1000

/** Opens a game that runs on this device. Rejects for bad options, naming the field, or if the worker cannot run. */
export async function openLocalTable(options: LocalTableOptions): Promise<LocalTable> {
  const { seating, vocabulary: asked, gameId } = readGameOptions(options)
  const wordSource = createWordSource(vocabulary)
  const engine = createEngine(wordSource, () => connection.page)
  const analysisWorkers = createAnalysisWorkers(wordSource)
  const storage = openSavedGameStore(gameId)
  const savedLog = openSavedLog(storage, check)
  const clock = createClockKeeper(engine, savedLog, openAttendance(gameId))
  const connection = createLocalConnection(engine, analysisWorkers, savedLog, storage, clock)
  let isOpen = false

  function vocabulary(): Vocabulary {
    const saved = seatingOf(savedLog.events)
    const hasAskedTiles = saved.language === seating.language && isSameRecord(saved.tileSet, seating.tileSet)
    return hasAskedTiles ? asked : { ...tilesAndWordsOf(saved, true), words: null }
  }

  async function check(events: GameEvent[]): Promise<void> {
    await engine.call('stateOf', events)
    if (isOpen && !isSameRecord(seatingOf(events), seatingOf(savedLog.events))) {
      throw new Error(`Another page uses the gameId "${gameId}" for other players, other rules or another language.`)
    }
  }

  const fresh = await engine.call('deal', seating)
  await savedLog.catchUp()
  const saved = savedLog.events
  const isOutdated = async (): Promise<boolean> =>
    !isSameRecord(seatingOf(saved), seating) && !!(await engine.call('stateOf', saved)).gameEnded
  if (!saved.length || (await isOutdated())) await savedLog.write(saved, fresh)
  isOpen = true
  // The page that last ran the clock may have closed without stopping it.
  await clock.stopIfAbandoned(0)

  // A failure is for the transport to report, where the player can try again.
  const wordListSize = engine
    .loadWords()
    .then(() => engine.call('wordListSize'))
    .catch(() => null)
  await Promise.race([wordListSize, new Promise((resolve) => setTimeout(resolve, WORDS_WAIT_MS))])

  const opened = seatingOf(savedLog.events)

  async function whenAllowed<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    if (
      hasChallenges({ ...HOUSE_RULES, ...opened.rules }) &&
      !(await engine.call('stateOf', savedLog.events)).gameEnded
    ) {
      throw new Error('Wordify: a game with challenges gives no advice until it has ended.')
    }
    return ask()
  }

  const adviser = adviserOn(
    (method, ...args) => whenAllowed(() => engine.callWithWords(method, ...args)),
    (request, caller) => whenAllowed(() => analysisWorkers.analyse(request, caller)),
    vocabulary(),
  )
  return {
    initialState: await engine.call('stateOf', savedLog.events),
    transport: connection.transport,
    gameId,
    tileSet: adviser.tileSet,
    tileValues: adviser.tileSet.values,
    tileCounts: adviser.tileSet.counts,
    isLocal: true,
    canResign: true,
    computers: opened.seats.map((occupant) => (occupant.kind === 'bot' ? occupant.level : null)),
    wordList: adviser.wordList,
    wordListSize,
    adviser,
    fullRecord: () => engine.call('recordOf', savedLog.events),
    onPlayAgain: async () => connection.replace(await engine.call('deal', opened)),
  }
}
