import { servicesOf } from '../../layers/wordify/session/servers'
import { readGameState } from '../../layers/wordify/stores/gameState'
import { createClient } from '../fixtures/client'
import { createBrowser, rackOrderOf } from './browser'
import { raceDeadline, takeTurn } from './takeTurn'

export const HOST_FAULTS = [
  'slow delivery',
  'lost request',
  'lost answer',
  'repeated move',
  'repeated state',
  'older state',
  'older state after the end',
  'second try at a turn',
  'move a round late',
  'answer with no state',
  'reported drop',
  'mount with chat in flight',
]

/** A player on a host's page, which calls its server from `onMove` and `onChat`, and polls it. */
export class HostedPlayer {
  said = []
  /** Each view that the page has mounted, with the length of the history that it began with. */
  mounts = []
  /** The rack's order at the last try at each turn. */
  rackOrders = {}
  /** The candidates as the player left them, and the turn. */
  laid = null
  planAhead = true
  #browser = createBrowser()
  #lastTry
  #linesInFlight = 0

  constructor(world, server, seat) {
    Object.assign(this, { world, server, seat, name: world.names[seat] })
    this.#mount()
    this.#wait()
  }

  get turn() {
    return this.client.game.current.moves.length
  }

  #mount() {
    const client = createClient(this.server.stateFor(this.seat), { planAhead: () => this.planAhead })
    this.client = client
    this.mounts.push({ events: client.events, firstTurn: this.turn, hadEnded: client.game.current.ended })
    const callbacks = {
      onMove: (move) => this.#onMove(move),
      onChat: (message) => this.#onChat(message),
      hasChat: () => true,
      readState: readGameState,
      showState: (state) => client.session.updateState(state),
    }
    client.status.setServices(servicesOf(callbacks))
    // As at a real table, the stored lines come back once the services are known.
    this.#browser.open(client)
    client.session.connect(callbacks)
  }

  #unmount() {
    this.#browser.close(this.client)
  }

  /** Each delivery has its own delay, so they overtake each other. A slow one can outlast the view's deadline. */
  #deliver(action) {
    this.world.after(5, this.world.fault('slow delivery', 0.15) ? 25_000 : 600, action)
  }

  #call(act) {
    const { world } = this
    return new Promise((resolve, reject) => {
      const fail = () => this.#deliver(() => reject(new Error('The server cannot be reached.')))
      if (world.fault('lost request', 0.04)) return fail()
      this.#deliver(() => {
        const refusal = act()
        const state = world.fault('answer with no state', 0.15) ? undefined : this.server.stateFor(this.seat)
        if (world.fault('lost answer', 0.04)) fail()
        else this.#deliver(() => (refusal ? reject(refusal) : resolve(state)))
      })
    })
  }

  #onMove(move) {
    const { turn, world } = this
    if (turn === this.#lastTry) world.count('second try at a turn')
    this.#lastTry = turn
    this.rackOrders[turn] = rackOrderOf(this.client)
    const play = () => this.server.play(this.seat, JSON.parse(JSON.stringify(move)), turn)
    // A late pass or challenge is a move that the rules alone would let through.
    if (world.fault('repeated move', ['pass', 'challenge'].includes(move.type) ? 0.8 : 0.15))
      world.after(5, 30_000, play)
    return this.#call(play)
  }

  /** A line has no id, so the network never repeats one: only the view could. */
  #onChat(message) {
    this.#linesInFlight++
    return this.#call(() => this.server.say(this.seat, message)).finally(() => this.#linesInFlight--)
  }

  #poll() {
    const { client, world } = this
    const state = this.server.stateFor(this.seat)
    const show = () => {
      if (client !== this.client) return
      const isOlder = state.moveHistory.length < this.turn
      if (isOlder) world.count(client.game.current.ended ? 'older state after the end' : 'older state')
      client.session.updateState(readGameState(state, 'state'))
    }
    this.#deliver(show)
    if (world.fault('repeated state', 0.1)) this.#deliver(show)
  }

  #wait() {
    this.timer = this.world.after(1000, 8000, () => {
      this.#wait()
      this.#act()
    })
  }

  #act() {
    const { client, world } = this
    if (world.chance(this.#linesInFlight ? 0.15 : 0.02)) {
      if (this.#linesInFlight) world.count('mount with chat in flight')
      this.#unmount()
      return this.#mount()
    }
    client.session.setConnectionState(world.fault('reported drop', 0.04) ? 'error' : 'connected')
    this.#poll()
    if (world.isCalm) return
    const line = `${this.name} ${this.said.length}`
    if (world.chance(0.08) && client.controller.sendChatMessage(line)) this.said.push(line)
    if (!client.game.isMyTurn || client.game.isMoving || this.isThinking) return
    const press = (submit) => submit()
    if (!raceDeadline(this, this.server.deadline(), 800, press)) takeTurn(world, client, press)
    this.laid = { turn: this.turn, placements: client.draft.placements }
  }

  leave() {
    clearTimeout(this.timer)
    this.#unmount()
  }
}
