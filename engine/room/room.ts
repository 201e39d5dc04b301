import type { GameState } from '../../core/game/gameState'
import type { Frame } from '../../core/protocol/messages'
import { parseRequest } from '../../core/protocol/requests'
import { errorFrame, presenceFrame } from '../../core/protocol/serverFrames'
import { deadlineOf } from '../rules/clock'
import { seatToMove } from '../rules/match'
import { isPastDeadline, type WordList } from '../rules/referee'
import { Refusal } from '../rules/refusal'
import { createDeadlineTimer, type DeadlineTimer } from './deadlineTimer'
import { bagWith, decide, type Decision, type RoomServices } from './decide'
import type { EventLog, LaterEvent } from './events'
import { initialiseFrameFor, welcomeFrames, type Since } from './frames'
import { gameStateFor } from './gameState'
import { BURST_SECONDS } from './limits'
import { distinctName } from './names'
import { createAllowance, type Allowance } from './rateLimit'
import { isYetToMove, withEvent, type RoomState } from './roomState'

export interface RoomOptions extends RoomServices {
  /** The replay of `log`. */
  state: RoomState
  log: Pick<EventLog, 'append'>
  /** Told of failures that are not the client's fault. */
  onError(error: unknown): void
}

export interface Client {
  /** `null` for an observer. */
  seat: number | null
  since?: Since
  send(text: string): void
  /** Takes the welcome, which may be long, at the client's own pace. What is sent meanwhile must wait behind it. */
  sendEach?(texts: Iterable<string>): void
  /** The seat has been freed, and the room has nothing more to do with this client. */
  onUnseated?(): void
}

/** Each promise resolves when the room has dealt with the call, and never rejects. */
export interface RoomConnection {
  receive(text: string): Promise<void>
  leave(): Promise<void>
}

/** One game and those connected to it. It does one thing at a time, in the order asked. */
export class Room {
  readonly #options: RoomOptions
  readonly #clients = new Set<Client>()
  /** Seats on their first visit. The log records the end of that one, to show that the seat is taken, and no other. */
  readonly #newcomers = new Set<number>()
  readonly #deadlineTimer: DeadlineTimer
  #state: RoomState
  #work: Promise<void> = Promise.resolve()
  #unfinishedTasks = 0

  constructor(options: RoomOptions) {
    this.#options = options
    this.#state = options.state
    this.#deadlineTimer = createDeadlineTimer(options.clock, () => this.#enqueue(() => this.#enforceClock()))
    this.#deadlineTimer.set(deadlineOf(this.#state.game))
  }

  get words(): WordList {
    return this.#options.lexicon
  }

  /** Everything about the game, including the racks and the bag, which no client may see. */
  get state(): RoomState {
    return this.#state
  }

  get isBusy(): boolean {
    return this.#unfinishedTasks > 0
  }

  stateFor(seat: number | null): GameState {
    return gameStateFor(this.#state, seat, this.#connectedSeats(), this.#options.clock.now())
  }

  /** Resolves when all that has been asked so far is done. */
  settled(): Promise<void> {
    return this.#work
  }

  join(client: Client): RoomConnection {
    const { limits, clock } = this.#options
    const allowance = createAllowance(limits.framesPerSecond * BURST_SECONDS, limits.framesPerSecond, clock)
    void this.#enqueue(() => this.#welcome(client))
    return {
      receive: (text) => {
        // Limits apply as a frame arrives, but its refusal waits its turn like any other reply.
        const refusal = this.#overLimit(text, allowance)
        return this.#enqueue(refusal ? () => send(client, errorFrame(refusal)) : () => this.#answer(client, text))
      },
      leave: () => this.#enqueue(() => this.#disconnect(client)),
    }
  }

  isConnected(seat: number): boolean {
    return [...this.#clients].some((client) => client.seat === seat)
  }

  /** Sends a host's own frame to everyone who is connected. */
  announce(frame: Frame): Promise<void> {
    return this.#enqueue(() => this.#broadcast(frame))
  }

  /**
   * Gives a seat a name that has passed `NameSchema`; an empty one keeps the old. With `tokenHash`, a guest claims the
   * seat, and gets new tiles, as another may have seen the old. Rejects if the event cannot be stored, and then nothing
   * has changed.
   */
  nameSeat(seat: number, name: string, tokenHash?: string): Promise<void> {
    return this.#attempt(async () => {
      const current = this.#state.seats[seat]!.name
      const distinct = this.#distinctName(seat, name || current)
      if (distinct === current && !tokenHash) return
      const bag = tokenHash ? this.#bagWithRackOf(seat) : undefined
      await this.#store({ type: 'named', seat, at: this.#options.clock.now(), name: distinct, tokenHash, bag })
      this.#sendWholeGame()
    })
  }

  /** Takes a seat from its player, who is sent away, and calls it `name`. Rejects with a `Refusal` if it has moved. */
  freeSeat(seat: number, name: string): Promise<void> {
    return this.#attempt(async () => {
      if (!isYetToMove(this.#state, seat)) throw new Refusal('A seat can be freed only before its first move.')
      await this.#store({ type: 'freed', seat, at: this.#options.clock.now(), name: this.#distinctName(seat, name) })
      this.#newcomers.delete(seat)
      for (const client of this.#clients) {
        if (client.seat !== seat) continue
        this.#clients.delete(client)
        client.onUnseated?.()
      }
      this.#sendWholeGame()
    })
  }

  /** Takes a seat out of a rematch. Rejects with a `Refusal` if it has moved. */
  decline(seat: number): Promise<void> {
    return this.#attempt(async () => {
      if (!isYetToMove(this.#state, seat)) throw new Refusal('A rematch can be declined only before your first move.')
      const at = this.#options.clock.now()
      await this.#store({ type: 'resigned', seat, at, bag: this.#bagWithRackOf(seat), declines: true })
      this.#sendWholeGame()
    })
  }

  /** Stops or starts the game's clock, if it has one. `at` may lie in the past, to leave out time that was charged to nobody. */
  setClockRunning(isRunning: boolean, at?: number): Promise<void> {
    return this.#attempt(async () => {
      const { clock, endBonuses } = this.#state.game
      if (!clock || endBonuses || isRunning === (clock.since !== null)) return
      await this.#store({ type: isRunning ? 'clockStarted' : 'clockStopped', at: at ?? this.#options.clock.now() })
      this.#sendWholeGame()
    })
  }

  /** Ends the wait for a loss on time. A room that is no longer used must not write to the log. */
  close(): void {
    this.#deadlineTimer.close()
  }

  addInvitation(seat: number, invitationHash: string): Promise<void> {
    return this.#attempt(() => this.#store({ type: 'invited', seat, at: this.#options.clock.now(), invitationHash }))
  }

  #bagWithRackOf(seat: number): string[] {
    const { game } = this.#state
    return bagWith(game, game.racks[seat]!, this.#options.random)
  }

  #distinctName(seat: number, wanted: string): string {
    const others = this.#state.seats.toSpliced(seat, 1).map(({ name }) => name)
    return distinctName(wanted, others)
  }

  async #store(event: LaterEvent): Promise<void> {
    const state = withEvent(this.#state, event, this.#options.lexicon)
    await this.#options.log.append(event)
    this.#setState(state)
  }

  #setState(state: RoomState): void {
    this.#state = state
    this.#deadlineTimer.set(deadlineOf(state.game))
  }

  /** It waits its turn like a move, so a move that races the deadline comes wholly before it or wholly after. */
  async #enforceClock(): Promise<void> {
    const { game } = this.#state
    const [seat, at] = [seatToMove(game), this.#options.clock.now()]
    const isDue = isPastDeadline(game, at)
    this.#deadlineTimer.set(deadlineOf(game), isDue)
    if (!isDue) return
    await this.#store({ type: 'timedOut', seat, at, bag: this.#bagWithRackOf(seat) })
    this.#sendWholeGame()
  }

  /** The protocol has no frame for a change of name, a challenge or a stopped clock, but `initialise` always wins. */
  #sendWholeGame(): void {
    const [connected, now] = [this.#connectedSeats(), this.#options.clock.now()]
    for (const client of this.#clients) send(client, initialiseFrameFor(this.#state, client.seat, connected, now))
  }

  /** Waits its turn like any task, but a failure goes to the caller. */
  #attempt(task: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => this.#enqueue(() => task().then(resolve, reject)))
  }

  #enqueue(task: () => void | Promise<void>): Promise<void> {
    this.#unfinishedTasks++
    this.#work = this.#work
      .then(task)
      .catch(this.#options.onError)
      .finally(() => this.#unfinishedTasks--)
    return this.#work
  }

  #overLimit(text: string, allowance: Allowance): string | undefined {
    const { frameBytes, framesPerSecond } = this.#options.limits
    if (!allowance()) return `Too many requests: the limit is ${framesPerSecond} a second.`
    if (new TextEncoder().encode(text).length > frameBytes) return `Frame too large: the limit is ${frameBytes} bytes.`
    return undefined
  }

  #connectedSeats(): boolean[] {
    return this.#state.seats.map((_, seat) => this.isConnected(seat))
  }

  #broadcast(frame: Frame): void {
    const text = JSON.stringify(frame)
    for (const client of this.#clients) client.send(text)
  }

  #welcome(client: Client): void {
    const { seat, since = { chat: 0, definitions: 0 } } = client
    const texts = textsOf(welcomeFrames(this.#state, seat, this.#connectedSeats(), since, this.#options.clock.now()))
    if (client.sendEach) client.sendEach(texts)
    else for (const text of texts) client.send(text)
    // As on the real server, only a player's first tab is announced.
    const isArrival = seat !== null && !this.isConnected(seat)
    this.#clients.add(client)
    if (!isArrival) return
    if (this.#state.lastSeen[seat] === null) this.#newcomers.add(seat)
    const now = this.#options.clock.now()
    this.#state = { ...this.#state, lastSeen: this.#state.lastSeen.with(seat, now) }
    this.#broadcast(presenceFrame('playerConnect', seat, now))
  }

  async #disconnect(client: Client): Promise<void> {
    const { seat } = client
    if (!this.#clients.delete(client) || seat === null || this.isConnected(seat)) return
    const event = { type: 'left', seat, at: this.#options.clock.now() } as const
    this.#state = withEvent(this.#state, event, this.#options.lexicon)
    this.#broadcast(presenceFrame('playerDisconnect', seat, event.at))
    if (!this.#newcomers.has(seat)) return
    await this.#options.log.append(event)
    this.#newcomers.delete(seat)
  }

  async #answer(client: Client, text: string): Promise<void> {
    // A frame may have been waiting while its seat was freed.
    if (!this.#clients.has(client)) return
    const { reply, change } = await this.#carryOut(client.seat, text)
    send(client, reply)
    if (change?.broadcast) this.#broadcast(change.broadcast)
    else if (change) this.#sendWholeGame()
  }

  /** Nothing changes, and nobody is told, until the event is stored. */
  async #carryOut(seat: number | null, text: string): Promise<Decision> {
    try {
      const request = parseRequest(text)
      if ('error' in request) return { reply: errorFrame(request.error) }
      const { reply, change } = await decide(this.#state, seat, request, this.#options)
      if (change) {
        await this.#options.log.append(change.event)
        this.#setState(change.state)
      }
      return { reply, change }
    } catch (error) {
      if (error instanceof Refusal) return { reply: errorFrame(error.message) }
      this.#options.onError(error)
      return { reply: errorFrame('The server could not complete that request. Try again.') }
    }
  }
}

function* textsOf(frames: Iterable<Frame>): Generator<string> {
  for (const frame of frames) yield JSON.stringify(frame)
}

function send(client: Client, frame: Frame): void {
  client.send(JSON.stringify(frame))
}
