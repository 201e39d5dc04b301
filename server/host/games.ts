import type { TurnMove } from '../../core/game/move'
import { randomBytes } from 'node:crypto'
import { seatInRematch, type Language, type NewGame, type Rematch } from '../../shared/games'
import { seatComputer } from '../../engine/computer/player'
import type { SeatSituation } from '../../engine/computer/situation'
import { shuffledBag } from '../../engine/rules/bag'
import { TILE_SETS } from '../../core/languages/languages'
import type { Random } from '../../engine/rules/random'
import { Refusal } from '../../engine/rules/refusal'
import type { WordMeaning } from '../../core/protocol/serverFrames'
import type { EventOf, GameEvent } from '../../engine/room/events'
import type { Clock } from '../../engine/room/rateLimit'
import { Room } from '../../engine/room/room'
import { replay } from '../../engine/room/roomState'
import type { Lexicon } from '../../engine/words/lexicon'
import { DamagedLog, OvertakenLog, type StoredLog } from '../storage/eventLog'
import { StoreUnavailable } from '../storage/store'
import type { Think } from '../thinking/thinker'
import { HostedGame, type ClosingReason } from './hostedGame'
import { describeError, type Logger } from './logger'
import { arrangeSeats, hashOf, invitationFrom, newToken } from './seating'
import type { ServerSettings } from './settings'
import { Unavailable } from './unavailable'

/** Hears of what happens in games, and must never hold one up or fail. */
export interface GameWatcher {
  onStored(game: HostedGame, event: GameEvent): void
  onRematch(game: HostedGame, rematch: Rematch): Promise<void>
}

export interface GamesOptions {
  watcher?: GameWatcher
  settings: ServerSettings
  random: Random
  clock: Clock
  logger: Logger
  openLog(gameId: string): StoredLog
  loadLexicon(language: Language): Promise<Lexicon>
  think: Think
  define(word: string, language: Language): Promise<WordMeaning[]>
}

/** A hold on a game, which stays in memory until every visit has ended. */
export interface Visit {
  game: HostedGame
  seat: number | null
  end(): void
}

interface Residency {
  opening: Promise<HostedGame>
  game?: HostedGame
  visits: number
  idleTimer?: ReturnType<typeof setTimeout>
}

type Setup = Omit<EventOf<'created'>, 'type' | 'at' | 'bag'>

const ID_BYTES = 10
const ID_PATTERN = new RegExp(`^[0-9a-f]{${2 * ID_BYTES}}$`)
const NO_SUCH_GAME = 'There is no such game.'
const NOT_STORED = 'That could not be stored. Try again.'

/** Follows from the game's own id, so a game has one rematch at most, and its log need not say so. */
function rematchIdOf(gameId: string): string {
  return hashOf(`rematch of ${gameId}`).slice(0, 2 * ID_BYTES)
}

/** Every game: each is rebuilt from its log on demand, and dropped from memory when idle. */
export class Games {
  readonly #options: GamesOptions
  readonly #residents = new Map<string, Residency>()
  #closing?: Promise<void>

  constructor(options: GamesOptions) {
    this.#options = options
  }

  get inMemory(): number {
    return this.#residents.size
  }

  async create(request: NewGame): Promise<{ id: string; tokens: (string | null)[]; invitation: string }> {
    const id = randomBytes(ID_BYTES).toString('hex')
    const { seats, tokens } = arrangeSeats(request)
    const invitation = invitationFrom(tokens.find(Boolean) ?? newToken())
    await this.#begin(id, { language: request.language, seats, invitationHash: hashOf(invitation) }).catch((error) => {
      throw this.#explain(error, id, 'game not created', 'The game could not be stored. Try again.')
    })
    return { id, tokens, invitation }
  }

  /** The same players with the same tokens, and the next of them starting. */
  rematch(game: HostedGame, seat: number): Promise<Rematch> {
    return game.askForRematch(async () => {
      const id = rematchIdOf(game.id)
      const { language, seats } = game.room.table
      const offeredBy = seatInRematch(seat, seats.length)
      await this.#begin(id, { language, seats: [...seats.slice(1), seats[0]!], offeredBy })
      const rematch = { id, offeredBy: seat, name: seats[seat]!.name }
      await this.#options.watcher?.onRematch(game, rematch)
      return rematch
    })
  }

  /** Enters a game in the seat that a token opens, or as an observer with no token. */
  async visit(id: string, token: string | null): Promise<Visit> {
    if (!ID_PATTERN.test(id)) throw new Unavailable(404, NO_SUCH_GAME)
    if (this.#closing) throw new Unavailable(503, 'The server is stopping. Try again.')
    const residency = this.#residents.get(id) ?? this.#admit(id)
    residency.visits++
    clearTimeout(residency.idleTimer)

    const game = await residency.opening
    const end = (): void => {
      if (--residency.visits === 0) this.#dropWhenIdle(residency, game)
    }
    try {
      return { game, seat: token === null ? null : game.seatOf(token), end }
    } catch (error) {
      end()
      throw error
    }
  }

  /** A visit that lasts as long as `act`. */
  async call<Result>(id: string, token: string | null, act: (visit: Visit) => Result): Promise<Awaited<Result>> {
    const visit = await this.visit(id, token)
    try {
      return await act(visit)
    } catch (error) {
      throw this.#explain(error, id, 'request failed', NOT_STORED)
    } finally {
      visit.end()
    }
  }

  /** Has every game read afresh, and its players reconnect. */
  forgetAll(): void {
    void this.#dropAll('stale')
  }

  /** Sends everyone away at once, and resolves when the last event is stored. */
  close(): Promise<void> {
    return (this.#closing ??= this.#dropAll('stopping'))
  }

  async #begin(gameId: string, setup: Setup): Promise<void> {
    const { openLog, random, clock, logger } = this.#options
    const log = openLog(gameId)
    // An earlier try at a rematch may have been cut short, or stored with no reply.
    if (setup.offeredBy !== undefined && (await log.read()).length > 0) return
    await log.append({
      type: 'created',
      at: clock.now(),
      ...setup,
      bag: shuffledBag(TILE_SETS[setup.language], random),
    })
    logger('info', 'game created', { gameId, language: setup.language })
  }

  /** Logs the true error, and gives what a player is told. */
  #explain(error: unknown, gameId: string, what: string, otherwise: string): Unavailable {
    if (error instanceof Unavailable) return error
    this.#options.logger('error', what, { gameId, error: describeError(error) })
    // A refusal here is a stored move that the rules do not allow.
    if (error instanceof DamagedLog || error instanceof Refusal) {
      return new Unavailable(500, `This game's log is damaged. ${error.message}`)
    }
    return new Unavailable(503, error instanceof StoreUnavailable ? error.message : otherwise)
  }

  #admit(id: string): Residency {
    const opening = this.#open(id).then(
      (game) => (residency.game = game),
      (error: unknown) => {
        this.#residents.delete(id)
        throw this.#explain(error, id, 'game not loaded', 'The game could not be loaded. Try again.')
      },
    )
    const residency: Residency = { opening, visits: 0 }
    this.#residents.set(id, residency)
    return residency
  }

  async #open(gameId: string): Promise<HostedGame> {
    const { settings, random, clock, logger, openLog, loadLexicon, define } = this.#options
    const log = openLog(gameId)
    const events = await log.read()
    if (events.length === 0) throw new Unavailable(404, NO_SUCH_GAME)
    const table = replay(events)
    const lexicon = await loadLexicon(table.language)
    const rematch = table.game.endBonuses ? await this.#findRematch(gameId) : null

    const append = async (event: GameEvent): Promise<void> => {
      if (game.closedFor === 'stale') throw new OvertakenLog('The game is being read afresh.')
      await log.append(event).catch((error: unknown) => {
        if (error instanceof OvertakenLog) this.#drop(game, 'stale')
        throw error
      })
      this.#options.watcher?.onStored(game, event)
    }
    const room = new Room({
      table,
      log: { append },
      lexicon,
      random,
      clock,
      limits: settings.limits,
      define: (word) => define(word, table.language),
      onError: (error) => logger('error', 'request failed', { gameId, error: describeError(error) }),
    })
    const game = new HostedGame(gameId, room, lexicon.name, rematch)
    this.#seatComputers(game, lexicon)
    logger('info', 'game loaded', { gameId })
    return game
  }

  #seatComputers(game: HostedGame, lexicon: Lexicon): void {
    const { settings, think, logger } = this.#options
    for (const [seat, occupant] of game.room.table.seats.entries()) {
      if (occupant.kind !== 'bot') continue
      const choose = (situation: SeatSituation): Promise<TurnMove> =>
        think(situation, occupant.level, lexicon).catch((error: unknown) => {
          logger('error', 'computer failed', { gameId: game.id, seat, error: describeError(error) })
          throw error
        })
      game.onClosing(seatComputer(game.room, { seat, choose, pauseMs: settings.computerPauseMs }))
    }
  }

  async #findRematch(gameId: string): Promise<Rematch | null> {
    const id = rematchIdOf(gameId)
    const created = await this.#options.openLog(id).readFirst()
    if (created?.type !== 'created') return null
    const { seats, offeredBy = 0 } = created
    return { id, offeredBy: (offeredBy + 1) % seats.length, name: seats[offeredBy]!.name }
  }

  #drop(game: HostedGame, reason: ClosingReason): void {
    if (game.closedFor) return
    this.#residents.delete(game.id)
    game.close(reason)
    this.#options.logger('info', 'game dropped from memory', { gameId: game.id })
  }

  async #dropAll(reason: ClosingReason): Promise<void> {
    await Promise.allSettled(
      [...this.#residents.values()].map(async (residency) => {
        const game = residency.game ?? (await residency.opening)
        this.#drop(game, reason)
        await game.room.settled()
      }),
    )
  }

  #dropWhenIdle(residency: Residency, game: HostedGame): void {
    residency.idleTimer = setTimeout(() => {
      // A second room must never read a log that the first is still writing.
      if (game.room.isBusy) this.#dropWhenIdle(residency, game)
      else this.#drop(game, 'idle')
    }, this.#options.settings.idleMs).unref()
  }
}
