import type { TurnMove } from '../../core/game/move'
import { randomBytes } from 'node:crypto'
import {
  inRematchOrder,
  seatInRematch,
  type GameSummary,
  type Language,
  type NewGame,
  type Rematch,
} from '../../shared/games'
import { seatComputer } from '../../engine/computer/player'
import type { SeatSituation } from '../../engine/computer/situation'
import { msLeftToMove } from '../../engine/rules/clock'
import { MINUTE, seatToMove } from '../../engine/rules/match'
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
import type { ClockNotes } from '../storage/clockNotes'
import { DamagedLog, OutdatedLog, type StoredLog } from '../storage/eventLog'
import { StoreUnavailable } from '../storage/store'
import type { ChooseMove } from '../computer/queue'
import { HostedGame, type ClosingReason } from './hostedGame'
import { changedRules } from '../../core/game/rules'
import { describeError, type Logger } from './logger'
import { isClockRunning, RunningClocks } from './runningClocks'
import { arrangeSeats, hashOf, invitationFrom, newToken } from './seating'
import type { ServerSettings } from './settings'
import { Unavailable } from './unavailable'
import { gameSummaryOf, ownSummaryOf } from './views'

/** Is told what happens in games. It must never delay one, or throw. */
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
  clockNotes: ClockNotes
  loadLexicon(language: Language): Promise<Lexicon>
  chooseMove: ChooseMove
  define(word: string, language: Language): Promise<WordMeaning[]>
}

/** A game as one request or socket has it open. It stays in memory until all of them have released it. */
export interface GameInUse {
  game: HostedGame
  seat: number | null
  release(): void
}

interface LoadedGame {
  loading: Promise<HostedGame>
  game?: HostedGame
  log: StoredLog
  useCount: number
  idleTimer?: ReturnType<typeof setTimeout>
}

type Setup = Omit<EventOf<'created'>, 'type' | 'at' | 'bag'>

const ID_BYTES = 10
const ID_PATTERN = new RegExp(`^[0-9a-f]{${2 * ID_BYTES}}$`)
const NO_SUCH_GAME = 'There is no such game.'
const NOT_LOADED = 'The game could not be loaded. Try again.'
const NOT_STORED = 'That could not be stored. Try again.'
/** The most of its clock that one of the computer's pauses may use. */
const PAUSE_SHARE = 1 / 200

/** Follows from the game's own id, so a game has one rematch at most, and its log need not say so. */
function rematchIdOf(gameId: string): string {
  return hashOf(`rematch of ${gameId}`).slice(0, 2 * ID_BYTES)
}

/** Whether nothing can happen in a game until a person acts. */
function isAtRest({ room }: HostedGame): boolean {
  const { game, seats } = room.state
  if (room.isBusy) return false
  return game.endBonuses !== null || (!isClockRunning(room.state) && seats[seatToMove(game)]!.kind === 'human')
}

/** Every game: each is rebuilt from its log on demand, and dropped from memory when it is idle and no clock runs. */
export class Games {
  readonly #options: GamesOptions
  readonly #loadedGames = new Map<string, LoadedGame>()
  readonly #runningClocks: RunningClocks
  #closing?: Promise<void>

  constructor(options: GamesOptions) {
    this.#options = options
    this.#runningClocks = new RunningClocks({
      notes: options.clockNotes,
      clock: options.clock,
      logger: options.logger,
      gamesInMemory: () => [...this.#loadedGames.values()].flatMap(({ game }) => game ?? []),
      withGame: (id, act) => this.call(id, null, ({ game }) => act(game)),
    })
  }

  /** Picks up the games whose clocks were running when the last server stopped. */
  start(): void {
    this.#runningClocks.start()
  }

  get inMemory(): number {
    return this.#loadedGames.size
  }

  async create(request: NewGame): Promise<{ id: string; tokens: (string | null)[]; invitation: string }> {
    const id = randomBytes(ID_BYTES).toString('hex')
    const { seats, tokens } = arrangeSeats(request)
    const invitation = invitationFrom(tokens.find(Boolean) ?? newToken())
    await this.#begin(id, {
      language: request.language,
      rules: request.rules && changedRules(request.rules),
      seats,
      invitationHash: hashOf(invitation),
    }).catch((error) => {
      throw this.#explain(error, id, 'game not created', 'The game could not be stored. Try again.')
    })
    return { id, tokens, invitation }
  }

  /** The same players with the same tokens, and the next of them starting. */
  rematch(game: HostedGame, seat: number): Promise<Rematch> {
    return game.askForRematch(async () => {
      const id = rematchIdOf(game.id)
      const { language, seats } = game.room.state
      const rules = changedRules(game.room.state.game.rules)
      const offeredBy = seatInRematch(seat, seats.length)
      await this.#begin(id, { language, rules, seats: inRematchOrder(seats), offeredBy })
      const rematch = { id, offeredBy: seat, name: seats[seat]!.name }
      await this.#options.watcher?.onRematch(game, rematch)
      return rematch
    })
  }

  /** Opens a game in the seat that a token opens, or as an observer with no token. */
  async open(id: string, token: string | null): Promise<GameInUse> {
    this.#checkCanOpen(id)
    const loaded = this.#loadedGames.get(id) ?? this.#startLoading(id)
    loaded.useCount++
    clearTimeout(loaded.idleTimer)

    const game = await loaded.loading
    const release = (): void => {
      if (--loaded.useCount === 0) this.#dropWhenIdle(loaded, game)
    }
    try {
      return { game, seat: token === null ? null : game.seatOf(token), release }
    } catch (error) {
      release()
      throw error
    }
  }

  /** Opens a game for as long as `act` runs. */
  async call<Result>(id: string, token: string | null, act: (opened: GameInUse) => Result): Promise<Awaited<Result>> {
    const opened = await this.open(id, token)
    try {
      return await act(opened)
    } catch (error) {
      throw this.#explain(error, id, 'request failed', NOT_STORED)
    } finally {
      opened.release()
    }
  }

  /** What a list shows of a game. Asking brings no game at rest into memory to stay. */
  async summary(id: string): Promise<GameSummary> {
    this.#checkCanOpen(id)
    const noted = this.#loadedGames.has(id) ? undefined : await this.#notedSummary(id)
    if (noted) return noted
    const wasInMemory = this.#loadedGames.has(id)
    const game = await this.call(id, null, ({ game }) => game)
    const loaded = this.#loadedGames.get(id)
    if (!wasInMemory && loaded?.useCount === 0 && isAtRest(game)) await this.#dropIdle(loaded, game)
    return gameSummaryOf(game)
  }

  /** Has every game read afresh, and its players reconnect. */
  forgetAll(): void {
    this.#runningClocks.readAfresh()
    void this.#dropAll('stale')
  }

  /** Sends everyone away at once, stops the clocks, and resolves when the last event is stored. */
  async close(): Promise<void> {
    await Promise.all([(this.#closing ??= this.#dropAll('stopping')), this.#runningClocks.stop()])
  }

  #checkCanOpen(id: string): void {
    if (!ID_PATTERN.test(id)) throw new Unavailable(404, NO_SUCH_GAME)
    if (this.#closing) throw new Unavailable(503, 'The server is stopping. Try again.')
  }

  async #notedSummary(id: string): Promise<GameSummary | undefined> {
    try {
      const own = await this.#options.openLog(id).readSummary()
      return own && { ...own, rematch: own.endedAt === null ? null : await this.#findRematch(id) }
    } catch (error) {
      throw this.#explain(error, id, 'game not loaded', NOT_LOADED)
    }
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

  #startLoading(id: string): LoadedGame {
    const log = this.#options.openLog(id)
    const loading = this.#load(id, log).then(
      (game) => (loaded.game = game),
      (error: unknown) => {
        this.#loadedGames.delete(id)
        throw this.#explain(error, id, 'game not loaded', NOT_LOADED)
      },
    )
    const loaded: LoadedGame = { loading, log, useCount: 0 }
    this.#loadedGames.set(id, loaded)
    return loaded
  }

  async #load(gameId: string, log: StoredLog): Promise<HostedGame> {
    const { settings, random, clock, logger, loadLexicon, define } = this.#options
    const events = await log.read()
    if (events.length === 0) throw new Unavailable(404, NO_SUCH_GAME)
    const stored = replay(events)
    const lexicon = await loadLexicon(stored.language)
    const rematch = stored.game.endBonuses ? await this.#findRematch(gameId) : null
    const state = await this.#runningClocks.resume(gameId, stored, log)

    const append = async (event: GameEvent): Promise<void> => {
      if (game.closedFor === 'stale') throw new OutdatedLog('The game is being read afresh.')
      await this.#runningClocks.beforeStoring(gameId, game.room.state, event)
      await log.append(event).catch((error: unknown) => {
        if (error instanceof OutdatedLog) this.#drop(game, 'stale')
        throw error
      })
      this.#options.watcher?.onStored(game, event)
    }
    const room = new Room({
      state,
      log: { append },
      lexicon,
      random,
      clock,
      limits: settings.limits,
      define: (word) => define(word, state.language),
      onError: (error) => logger('error', 'request failed', { gameId, error: describeError(error) }),
    })
    const game = new HostedGame(gameId, room, lexicon.name, rematch)
    this.#seatComputers(game, lexicon)
    logger('info', 'game loaded', { gameId })
    return game
  }

  #seatComputers(game: HostedGame, lexicon: Lexicon): void {
    const { settings, chooseMove, logger } = this.#options
    const minutes = game.room.state.game.rules.clock?.minutes ?? Infinity
    const pauseMs = Math.min(settings.computerPauseMs, minutes * MINUTE * PAUSE_SHARE)
    const isPersonWaiting = (): boolean =>
      game.room.state.seats.some(({ kind }, seat) => kind === 'human' && game.room.isConnected(seat))
    const isAbandoned = (): boolean => game.closedFor !== undefined
    for (const [seat, occupant] of game.room.state.seats.entries()) {
      if (occupant.kind !== 'bot') continue
      const choose = (situation: SeatSituation): Promise<TurnMove> =>
        chooseMove(situation, occupant.level, lexicon, {
          msLeft: msLeftToMove(game.room.state.game, this.#options.clock.now()),
          isPersonWaiting,
          isAbandoned,
        }).catch((error: unknown) => {
          if (!isAbandoned()) logger('error', 'computer failed', { gameId: game.id, seat, error: describeError(error) })
          throw error
        })
      game.onClosing(seatComputer(game.room, { seat, choose, pauseMs }))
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
    this.#loadedGames.delete(game.id)
    game.close(reason)
    this.#options.logger('info', 'game dropped from memory', { gameId: game.id })
  }

  /** A game that is not at rest gets no note, so that asking for its summary loads it and play goes on. */
  async #dropIdle({ log, idleTimer }: LoadedGame, game: HostedGame): Promise<void> {
    clearTimeout(idleTimer)
    this.#drop(game, 'idle')
    if (!isAtRest(game)) return
    await log
      .noteSummary(ownSummaryOf(game.room.state))
      .catch((error: unknown) =>
        this.#options.logger('warn', 'summary not noted', { gameId: game.id, error: describeError(error) }),
      )
  }

  async #dropAll(reason: ClosingReason): Promise<void> {
    await Promise.allSettled(
      [...this.#loadedGames.values()].map(async (loaded) => {
        const game = loaded.game ?? (await loaded.loading)
        this.#drop(game, reason)
        await game.room.settled()
        if (reason === 'stopping' && isClockRunning(game.room.state)) await game.room.setClockRunning(false)
      }),
    )
  }

  #dropWhenIdle(loaded: LoadedGame, game: HostedGame): void {
    loaded.idleTimer = setTimeout(() => {
      // A second room must never read a log that the first is still writing, and only a room decides a loss on time.
      if (game.closedFor) return
      if (game.room.isBusy || isClockRunning(game.room.state)) this.#dropWhenIdle(loaded, game)
      else void this.#dropIdle(loaded, game)
    }, this.#options.settings.idleMs).unref()
  }
}
