import type { GameEvent, LaterEvent } from '../../engine/room/events'
import type { Clock } from '../../engine/room/rateLimit'
import { withEvent, type RoomState } from '../../engine/room/roomState'
import { deadlineOf } from '../../engine/rules/clock'
import { ALREADY_JUDGED } from '../../engine/rules/referee'
import type { AliveTimes, ClockNotes } from '../storage/clockNotes'
import type { StoredLog } from '../storage/eventLog'
import type { HostedGame } from './hostedGame'
import { describeError, type Logger } from './logger'
import type { Unavailable } from './unavailable'

/** A crash gives the player to move back about this much time, at most. */
const NOTE_EVERY_MS = 1000

export interface RunningClocksOptions {
  notes: ClockNotes
  clock: Clock
  logger: Logger
  gamesInMemory(): HostedGame[]
  /** Has a game in memory for as long as `act` runs. */
  withGame(gameId: string, act: (game: HostedGame) => Promise<unknown>): Promise<unknown>
}

export function isClockRunning({ game }: RoomState): boolean {
  return deadlineOf(game) !== null
}

/** Keeps a note of the games whose clocks run, so that a restart finds them and charges nobody for the time between. */
export class RunningClocks {
  readonly #options: RunningClocksOptions
  #timer?: ReturnType<typeof setInterval>
  #checking?: Promise<void>
  /** While it is false, and no clock runs, the store is left alone. */
  #mayHaveNotedGames = true
  #isFailing = false

  constructor(options: RunningClocksOptions) {
    this.#options = options
  }

  /** Loads the noted games, and keeps the note fresh until `stop`. */
  start(): void {
    const check = (): void => void (this.#checking ??= this.#check().finally(() => (this.#checking = undefined)))
    this.#timer = setInterval(check, NOTE_EVERY_MS).unref()
    check()
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer)
    await this.#checking
  }

  /** Another server may have noted games. */
  readAfresh(): void {
    this.#mayHaveNotedGames = true
  }

  /** A game is noted ahead of the event that starts its clock, so no crash leaves a running clock unnoted. */
  async beforeStoring(gameId: string, state: RoomState, event: GameEvent): Promise<void> {
    if (!state.game.clock || isClockRunning(state) || event.type === 'created') return
    if (!isClockRunning(withEvent(state, event, ALREADY_JUDGED))) return
    await this.#update((times) => ({ ...times, [gameId]: event.at }))
  }

  /** The state of a game that has just been read, once its log says that no server ran its clock until now. */
  async resume(gameId: string, stored: RoomState, log: StoredLog): Promise<RoomState> {
    const { notes, clock } = this.#options
    let state = stored
    const store = async (event: LaterEvent): Promise<void> => {
      await log.append(event)
      state = withEvent(state, event, ALREADY_JUDGED)
    }
    if (isClockRunning(state)) {
      const aliveAt = (await notes.read())[gameId] ?? 0
      await store({ type: 'clockStopped', at: Math.max(aliveAt, state.game.clock!.since!) })
    }
    if (state.game.clock?.since === null) await store({ type: 'clockStarted', at: clock.now() })
    return state
  }

  async #check(): Promise<void> {
    const { gamesInMemory, logger } = this.#options
    if (!this.#mayHaveNotedGames && !gamesInMemory().some(({ room }) => isClockRunning(room.state))) return
    try {
      const times = await this.#noteGamesInMemory()
      const inMemory = new Set(gamesInMemory().map(({ id }) => id))
      // They are not waited for, as a slow load must not hold up the next note.
      for (const gameId of Object.keys(times)) if (!inMemory.has(gameId)) void this.#load(gameId)
      this.#isFailing = false
    } catch (error) {
      if (!this.#isFailing) logger('warn', 'running clocks not noted', { error: describeError(error) })
      this.#isFailing = true
    }
  }

  /** A game that is not in memory keeps its time, however many restarts it takes to load it. */
  #noteGamesInMemory(): Promise<AliveTimes> {
    return this.#update((before) => {
      const times = new Map(Object.entries(before))
      for (const { id, room } of this.#options.gamesInMemory()) {
        if (isClockRunning(room.state)) times.set(id, this.#options.clock.now())
        // A busy room may be storing the event that starts its clock.
        else if (!room.isBusy) times.delete(id)
      }
      return Object.fromEntries(times)
    })
  }

  /** A game that is gone or damaged is given up. After any other failure, the next check tries again. */
  async #load(gameId: string): Promise<void> {
    await this.#options
      .withGame(gameId, async ({ room }) => isClockRunning(room.state) || this.#noteGamesInMemory())
      .catch(({ status }: Unavailable) => (status === 503 ? undefined : this.#forget(gameId)))
      .catch((error: unknown) =>
        this.#options.logger('warn', 'game still noted', { gameId, error: describeError(error) }),
      )
  }

  #forget(gameId: string): Promise<AliveTimes> {
    return this.#update((times) => Object.fromEntries(Object.entries(times).filter(([id]) => id !== gameId)))
  }

  async #update(change: (times: AliveTimes) => AliveTimes): Promise<AliveTimes> {
    const times = await this.#options.notes.update(change)
    this.#mayHaveNotedGames = Object.keys(times).length > 0
    return times
  }
}
