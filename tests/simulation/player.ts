import { SQUARE_COUNT } from '../../core/game/board'
import { deadlineOf } from '../../engine/rules/clock'
import { lineOf } from '../../layers/wordify/stores/chatEntries'
import { createWebsocketTransport } from '../../layers/wordify/transport/websocket'
import { createClient } from '../fixtures/client'
import { createBrowser, rackOrderOf } from './browser'
import { ownPhonyOf } from './clubChecks'
import { commandOf, MOVE_REQUESTS, Route } from './network'
import { raceDeadline, takeTurn } from './takeTurn'

export const PLAYER_DEEDS = ['repeated press', 'bad word', 'repeated line', 'chat while offline', 'look-up', 'reload']

const LINES = ['hi', 'hi', 'Hi', 'nice word', '¡ñam! 🎉']

/** Someone at a table, who acts only through the draft store and the controller. `seat` is `null` for an observer. */
export class Player {
  /** Each move that was sent: the turn that it was meant for, and its frame. */
  moves = []
  said = []
  lookedUp = []
  /** The candidates as the player left them, and the turn. */
  laid = null
  /** The rack's order at the last try at each turn. */
  rackOrders = {}
  #mayMove = false
  #browser = createBrowser()

  constructor(world, seat, name) {
    Object.assign(this, { world, seat, name })
    this.planAhead = world.chance(0.5)
    this.route = new Route(world, seat, (text) => this.#onSend(text))
    this.#load()
    this.#wait()
  }

  get turn() {
    return this.client.game.current.moves.length
  }

  /** A page comes with the whole game, or with next to nothing as the real server's does. */
  #load() {
    const state = this.world.room.stateFor(this.seat)
    const bare = { rack: [], placedTiles: [], moveHistory: [], chatMessages: [] }
    const numbers = { lastChatMessageReceived: 0, lastDefinitionReceived: 0 }
    this.client = createClient(this.world.chance(0.5) ? state : { ...state, ...bare, ...numbers }, {
      planAhead: () => this.planAhead,
    })
    this.#browser.open(this.client)
    this.laid = null
    this.backlog = state.lastChatMessageReceived
    this.client.session.connect(createWebsocketTransport('ws://table.test/game', this.route.openSocket))
  }

  #reload() {
    this.#browser.close(this.client)
    this.#load()
  }

  #onSend(text) {
    if (MOVE_REQUESTS.includes(commandOf(text))) {
      if (!this.#mayMove) throw new Error(`${this.name} sent a move that no press asked for`)
      this.#mayMove = false
      this.rackOrders[this.turn] = rackOrderOf(this.client)
      this.moves.push({ turn: this.turn, ...JSON.parse(text) })
    }
    return this.turn
  }

  #wait() {
    this.timer = this.world.after(300, 4000, () => {
      this.#wait()
      this.#act()
    })
  }

  leave() {
    clearTimeout(this.timer)
    this.#browser.close(this.client)
  }

  #act() {
    const { world } = this
    this.route.link.disturb()
    if (world.isCalm) return
    if (world.fault('reload', this.client.chat.outbox.length || this.#hasPlayedLast() ? 0.05 : 0.003))
      return this.#reload()
    if (world.chance(0.01)) this.client.session[world.pick(['probe', 'markOffline'])]()
    if (this.seat === null) return
    if (world.chance(0.05)) this.#chat()
    const { game } = this.client
    const press = (submit) => this.#press(submit)
    if (game.isMyTurn && !game.isMoving && !this.isThinking && world.chance(0.8)) {
      if (!raceDeadline(this, deadlineOf(world.room.state.game), 120, press)) takeTurn(world, this.client, press)
    } else if (world.chance(0.2)) this.#fidget()
    this.laid = { turn: this.turn, placements: this.client.draft.placements }
  }

  /** A reload is hardest between a play and its challenge. */
  #hasPlayedLast() {
    const { current, hidesVerdicts } = this.client.game
    return hidesVerdicts && current.moves.at(-1)?.seat === this.seat
  }

  #chat() {
    const { world } = this
    const { chat, controller, status } = this.client
    if (world.fault('look-up', 0.2)) {
      const word = `${this.name}${this.lookedUp.length}`
      return controller.requestDefinition(word) && this.lookedUp.push(word)
    }
    // On a page that has yet to see the old chat, a line written now is told from the old ones only by its words.
    const hasReadBacklog = chat.log.lastMessageNumber >= this.backlog
    const message = hasReadBacklog ? world.pick(LINES) : `line ${this.said.length}`
    do {
      if (chat.outbox.some(({ command }) => lineOf(command) === message)) world.count('repeated line')
      if (!status.isLive) world.count('chat while offline')
      if (controller.sendChatMessage(message)) this.said.push(message)
    } while (world.chance(0.3))
  }

  #fidget() {
    const { world } = this
    const { draft } = this.client
    if (!draft.tiles.size) return
    delete this.rackOrders[ownPhonyOf(this)]
    if (world.chance(0.2)) return draft.shuffle(world.random)
    const target = world.pick([null, { slot: world.below(7) }, { square: world.below(SQUARE_COUNT) }])
    draft.dropTile(world.pick([...draft.tiles.keys()]), target)
  }

  /** Presses a move's button, and often again before the answer. */
  #press(submit) {
    const { client, world } = this
    const press = (isRepeat) => {
      // The buttons are greyed out off turn.
      if (client !== this.client || !client.game.isMyTurn) return
      if (isRepeat) world.count('repeated press')
      this.#mayMove = !isRepeat
      submit()
      this.#mayMove = false
    }
    press(false)
    if (!client.game.isMoving) return
    if (world.chance(0.5)) press(true)
    const sent = this.moves.length
    world.after(1, 200, () => {
      const isSameTry = this.moves.length === sent && this.moves.at(-1).turn === this.turn
      const hasFailed = client.draft.problem || !client.status.isSynced
      if (client.draft.problem?.reason === 'unknownWords') world.count('bad word')
      if (isSameTry && !hasFailed && (client.draft.candidates.length || this.moves.at(-1).command !== 'boardMove')) {
        press(true)
      }
    })
  }
}
