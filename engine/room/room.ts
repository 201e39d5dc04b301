import type { GameState } from '../../core/game/types'
import type { Frame } from '../../core/protocol/messages'
import { parseRequest } from '../../core/protocol/requests'
import { errorFrame, presenceFrame } from '../../core/protocol/serverFrames'
import { Refusal } from '../rules/refusal'
import { decide, type Rules } from './decide'
import type { EventLog } from './events'
import { initialiseFrameFor, welcomeFrames, type Since } from './frames'
import { gameStateFor } from './gameState'
import { BURST_SECONDS } from './limits'
import { distinctName } from './names'
import { createAllowance, type Allowance } from './rateLimit'
import { withEvent, type RoomState } from './roomState'

export interface RoomOptions extends Rules {
  /** The replay of `log`. */
  table: RoomState
  log: Pick<EventLog, 'append'>
  /** Told of failures that are not the client's fault. */
  onError(error: unknown): void
}

export interface Client {
  /** `null` for an observer. */
  seat: number | null
  since?: Since
  send(text: string): void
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
  #table: RoomState
  #work: Promise<void> = Promise.resolve()
  #unfinishedTasks = 0

  constructor(options: RoomOptions) {
    this.#options = options
    this.#table = options.table
  }

  /** The whole truth, racks and bag included. */
  get table(): RoomState {
    return this.#table
  }

  get isBusy(): boolean {
    return this.#unfinishedTasks > 0
  }

  stateFor(seat: number | null): GameState {
    return gameStateFor(this.#table, seat, this.#connectedSeats())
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
      leave: () => this.#enqueue(() => this.#seeOff(client)),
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
   * seat. Rejects if the event cannot be stored, and then nothing has changed.
   */
  nameSeat(seat: number, name: string, tokenHash?: string): Promise<void> {
    return new Promise((resolve, reject) =>
      this.#enqueue(() => this.#name(seat, name, tokenHash).then(resolve, reject)),
    )
  }

  async #name(seat: number, wanted: string, tokenHash: string | undefined): Promise<void> {
    const { log, clock, lexicon } = this.#options
    const names = this.#table.seats.map(({ name }) => name)
    const name = distinctName(wanted || names[seat]!, names.toSpliced(seat, 1))
    if (name === names[seat] && !tokenHash) return
    const event = { type: 'named', seat, at: clock.now(), name, tokenHash } as const
    const table = withEvent(this.#table, event, lexicon)
    await log.append(event)
    this.#table = table
    // The protocol has no frame for a new name, but `initialise` always wins.
    const connected = this.#connectedSeats()
    for (const client of this.#clients) send(client, initialiseFrameFor(table, client.seat, connected))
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
    return this.#table.seats.map((_, seat) => this.isConnected(seat))
  }

  #broadcast(frame: Frame): void {
    const text = JSON.stringify(frame)
    for (const client of this.#clients) client.send(text)
  }

  #welcome(client: Client): void {
    const { seat, since = { chat: 0, definitions: 0 } } = client
    for (const frame of welcomeFrames(this.#table, seat, this.#connectedSeats(), since)) send(client, frame)
    this.#clients.add(client)
    if (seat === null) return
    if (this.#table.lastSeen[seat] === null) this.#newcomers.add(seat)
    const now = this.#options.clock.now()
    this.#table = { ...this.#table, lastSeen: this.#table.lastSeen.with(seat, now) }
    this.#broadcast(presenceFrame('playerConnect', seat, now))
  }

  async #seeOff(client: Client): Promise<void> {
    const { seat } = client
    if (!this.#clients.delete(client) || seat === null || this.isConnected(seat)) return
    const event = { type: 'left', seat, at: this.#options.clock.now() } as const
    this.#table = withEvent(this.#table, event, this.#options.lexicon)
    this.#broadcast(presenceFrame('playerDisconnect', seat, event.at))
    if (!this.#newcomers.has(seat)) return
    await this.#options.log.append(event)
    this.#newcomers.delete(seat)
  }

  async #answer(client: Client, text: string): Promise<void> {
    const frames = await this.#carryOut(client.seat, text)
    send(client, frames.reply)
    if (frames.broadcast) this.#broadcast(frames.broadcast)
  }

  /** Nothing changes, and nobody is told, until the event is stored. */
  async #carryOut(seat: number | null, text: string): Promise<{ reply: Frame; broadcast?: Frame }> {
    try {
      const request = parseRequest(text)
      if ('error' in request) return { reply: errorFrame(request.error) }
      const { reply, change } = await decide(this.#table, seat, request, this.#options)
      if (change) {
        await this.#options.log.append(change.event)
        this.#table = change.table
      }
      return { reply, broadcast: change?.broadcast }
    } catch (error) {
      if (error instanceof Refusal) return { reply: errorFrame(error.message) }
      this.#options.onError(error)
      return { reply: errorFrame('The server could not complete that request. Try again.') }
    }
  }
}

function send(client: Client, frame: Frame): void {
  client.send(JSON.stringify(frame))
}
