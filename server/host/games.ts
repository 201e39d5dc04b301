import { randomBytes } from 'node:crypto'
import type { Language, NewGame } from '../../shared/games'
import { seatComputer } from '../../engine/computer/player'
import { shuffledBag } from '../../engine/rules/bag'
import { TILE_SETS } from '../../engine/rules/languages'
import type { Random } from '../../engine/rules/random'
import { Refusal } from '../../engine/rules/refusal'
import type { Definition, EventLog } from '../../engine/room/events'
import type { Clock } from '../../engine/room/rateLimit'
import { Room } from '../../engine/room/room'
import { replay } from '../../engine/room/roomState'
import { DamagedLog } from '../storage/eventLog'
import type { Lexicon } from '../../engine/words/lexicon'
import type { Logger } from './logger'
import { arrangeSeats, seatWithToken } from './seating'
import type { Settings } from './settings'

export interface GamesOptions {
  settings: Settings
  random: Random
  clock: Clock
  logger: Logger
  openLog(gameId: string): EventLog
  loadLexicon(language: Language): Promise<Lexicon>
  define(word: string, language: Language): Promise<Definition[]>
}

/** Why a game cannot be created or entered, with the HTTP status that says so. */
export class Unavailable extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** A hold on a game, which stays in memory until every visit has ended. */
export interface Visit {
  room: Room
  seat: number | null
  end(): void
}

interface OpenGame {
  room: Room
  stopComputers(): void
}

interface Residency {
  opening: Promise<OpenGame>
  visits: number
  idleTimer?: ReturnType<typeof setTimeout>
}

const ID_BYTES = 10
const ID_PATTERN = new RegExp(`^[0-9a-f]{${2 * ID_BYTES}}$`)
const NO_SUCH_GAME = 'There is no such game.'

/** Every game: each is rebuilt from its log on demand, and dropped from memory when idle. */
export class Games {
  readonly #options: GamesOptions
  readonly #residents = new Map<string, Residency>()

  constructor(options: GamesOptions) {
    this.#options = options
  }

  get inMemory(): number {
    return this.#residents.size
  }

  async create(request: NewGame): Promise<{ id: string; tokens: (string | null)[] }> {
    const { openLog, random, clock, logger } = this.#options
    const { language } = request
    const id = randomBytes(ID_BYTES).toString('hex')
    const { seats, tokens } = arrangeSeats(request)
    try {
      await openLog(id).append({
        type: 'created',
        at: clock.now(),
        language,
        seats,
        bag: shuffledBag(TILE_SETS[language], random),
      })
    } catch (error) {
      logger('error', 'game not created', { gameId: id, error: String(error) })
      throw new Unavailable(503, 'The game could not be stored. Try again.')
    }
    logger('info', 'game created', { gameId: id, language })
    return { id, tokens }
  }

  /** Enters a game in the seat that a token opens, or as an observer with no token. */
  async visit(id: string, token: string | null): Promise<Visit> {
    if (!ID_PATTERN.test(id)) throw new Unavailable(404, NO_SUCH_GAME)
    const residency = this.#residents.get(id) ?? this.#admit(id)
    residency.visits++
    clearTimeout(residency.idleTimer)

    const game = await residency.opening
    const end = (): void => {
      if (--residency.visits === 0) this.#dropWhenIdle(id, residency, game)
    }
    const seat = token === null ? null : seatWithToken(game.room.table.seats, token)
    if (seat !== undefined) return { room: game.room, seat, end }
    end()
    throw new Unavailable(403, 'That link is not for a seat in this game.')
  }

  #admit(id: string): Residency {
    const opening = this.#open(id).catch((error: unknown) => {
      this.#residents.delete(id)
      if (error instanceof Unavailable) throw error
      this.#options.logger('error', 'game not loaded', { gameId: id, error: String(error) })
      // A refusal here is a stored move that the rules do not allow.
      throw error instanceof DamagedLog || error instanceof Refusal
        ? new Unavailable(500, `This game's log is damaged. ${error.message}`)
        : new Unavailable(503, 'The game could not be loaded. Try again.')
    })
    const residency = { opening, visits: 0 }
    this.#residents.set(id, residency)
    return residency
  }

  async #open(gameId: string): Promise<OpenGame> {
    const { settings, random, clock, logger, openLog, loadLexicon, define } = this.#options
    const log = openLog(gameId)
    const events = await log.read()
    if (events.length === 0) throw new Unavailable(404, NO_SUCH_GAME)
    const table = replay(events)
    const lexicon = await loadLexicon(table.language)
    const room = new Room({
      table,
      log,
      lexicon,
      random,
      clock,
      limits: settings.limits,
      define: (word) => define(word, table.language),
      onError: (error) => logger('error', 'request failed', { gameId, error: String(error) }),
    })
    const pauseMs = settings.computerPauseMs
    const stops = table.seats.flatMap((occupant, seat) =>
      occupant.kind === 'bot' ? [seatComputer(room, { seat, level: occupant.level, lexicon, random, pauseMs })] : [],
    )
    logger('info', 'game loaded', { gameId })
    return { room, stopComputers: () => stops.forEach((stop) => stop()) }
  }

  #dropWhenIdle(gameId: string, residency: Residency, game: OpenGame): void {
    residency.idleTimer = setTimeout(() => {
      // A second room must never read a log that the first is still writing.
      if (game.room.isBusy) return this.#dropWhenIdle(gameId, residency, game)
      game.stopComputers()
      this.#residents.delete(gameId)
      this.#options.logger('info', 'game dropped from memory', { gameId })
    }, this.#options.settings.idleMs).unref()
  }
}
