import { seatToMove } from '../../engine/rules/match'

export const NETWORK_FAULTS = [
  'drop',
  'move lost on its way',
  'chat lost on its way',
  'drop before the answer to a move',
  'drop before the answer to chat',
  'drop between reply and broadcast',
  'move delivered late',
  'chat delivered late',
  'stall',
  'stall that ends',
  'hung attempt',
  'refused attempt',
  'repeated frame',
  'lost broadcast',
  'lost broadcast of own move',
  'reply and broadcast swapped',
  'reply overtakes the chat',
  'reply and whole game swapped',
]

export const MOVE_REQUESTS = ['boardMove', 'exchangeMove', 'passMove', 'challengeMove']
const CHAT_REQUESTS = ['say', 'askDefinition']
const MOVE_BROADCASTS = ['playerBoardMove', 'playerExchangeMove', 'playerPassMove', 'gameFinished']
const CHAT_BROADCASTS = ['playerChat', 'wordDefinitions']
const BROADCASTS = [...MOVE_BROADCASTS, ...CHAT_BROADCASTS]

export const commandOf = (text) => /"command":"(\w+)"/.exec(text)[1]
const isChallenge = ({ text }) => commandOf(text) === 'challengeMove'
const isAcceptance = (text) => commandOf(text).endsWith('Success')

/** One direction of a socket: frames arrive in order, each after a delay. */
class Pipe {
  queue = []
  isFrozen = false
  #timer

  constructor(world, deliver) {
    this.world = world
    this.deliver = deliver
  }

  push(item) {
    this.queue.push(item)
    this.#flow()
  }

  freeze() {
    this.isFrozen = true
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  thaw() {
    this.isFrozen = false
    this.#flow()
  }

  #flow() {
    if (this.isFrozen || this.#timer || !this.queue.length) return
    this.#timer = this.world.after(2, 90, () => {
      this.#timer = undefined
      this.deliver(this.queue.shift())
      this.#flow()
    })
  }
}

/** One socket, from the attempt to open it until both ends have let go. */
class Link {
  socket = { send: (text) => this.#send(text), close: () => this.#close() }
  #pushed = []
  #isOver = false
  /** While the server's database is slow: the chat that waits for it. */
  #slowChat
  /** Frames still to reach the client before the link is cut. */
  #framesLeft = Infinity

  constructor(route, address) {
    this.route = route
    this.world = route.world
    this.up = new Pipe(this.world, (request) => this.#arrive(request))
    this.down = new Pipe(this.world, (text) => this.#receive(text))
    if (this.world.fault('hung attempt', 0.06)) return
    if (this.world.fault('refused attempt', 0.06)) this.world.after(5, 200, () => this.socket.onerror?.())
    else this.world.after(20, 300, () => this.#isOver || this.#open(new URL(address).searchParams))
  }

  #open(query) {
    this.route.deliverLateChat()
    const since = {
      chat: Number(query.get('chatMessagesSinceMessageNumber')),
      definitions: Number(query.get('definitionsSinceMessageNumber')),
    }
    if (this.world.chance(0.3)) this.#delayChat()
    this.connection = this.world.room.join({ seat: this.route.seat, since, send: (text) => this.#push(text) })
    this.socket.onopen()
  }

  #delayChat() {
    this.#slowChat = []
    this.world.after(100, 2400, () => {
      const frames = this.#slowChat
      this.#slowChat = undefined
      for (const text of frames) this.#push(text)
    })
  }

  /** Faults that need no traffic. */
  disturb() {
    if (!this.connection || this.#isOver) return
    if (this.world.fault('drop', 0.006)) this.#cut()
    else if (this.world.fault('stall', 0.003)) this.#stall()
    else if (this.world.fault('stall that ends', 0.006)) {
      this.#stall()
      this.world.after(500, 14_000, () => this.#isOver || [this.up, this.down].forEach((pipe) => pipe.thaw()))
    }
  }

  get isQuiet() {
    return !this.#isOver && !this.up.isFrozen && !this.up.queue.length && !this.down.queue.length
  }

  #stall() {
    this.up.freeze()
    this.down.freeze()
  }

  #send(text) {
    if (!this.connection) throw new Error('A frame was sent before the socket opened')
    const request = { text, turn: this.route.onSend(text) }
    const kind = kindOf(text)
    if (this.#isOver) return
    if (kind && this.world.fault(`${kind} lost on its way`, 0.04)) return this.#cut()
    if (kind && this.world.chance(0.04)) this.#stall()
    this.up.push(request)
  }

  #arrive(request) {
    const kind = kindOf(request.text)
    if (this.route.wouldReplayLateMove(request)) return this.#cut()
    void this.connection.receive(request.text)
    if (!kind) return
    if (this.world.fault(`drop before the answer to ${kind === 'move' ? 'a move' : kind}`, 0.04)) this.#cut()
    else if (this.world.chance(0.04)) this.#framesLeft = this.down.queue.length + 1
  }

  #push(text) {
    if (this.#isOver) return
    const { queue } = this.down
    const command = commandOf(text)
    if (this.#slowChat && CHAT_BROADCASTS.includes(command)) return this.#slowChat.push(text)
    if (this.#slowChat?.length && command === 'potentialScore') this.world.count('reply overtakes the chat')
    const followsReply = BROADCASTS.includes(command) && queue.length > 0 && isAcceptance(queue.at(-1))
    if (MOVE_BROADCASTS.includes(command) && this.#losesBroadcast(command)) return
    const isOutcome = command === 'initialise' && queue.length > 0 && commandOf(queue.at(-1)).endsWith('MoveSuccess')
    if (isOutcome && this.#losesBroadcast(command)) return
    if (isOutcome && this.world.fault('reply and whole game swapped', 0.4)) return void queue.splice(-1, 0, text)
    if (followsReply && this.world.fault('reply and broadcast swapped', 0.4)) queue.splice(-1, 0, text)
    else this.down.push(text)

    if (BROADCASTS.includes(command)) this.#pushed.push(text)
    else if (!['initialise', 'playerConnect', 'playerDisconnect'].includes(command)) return
    if (this.world.fault('repeated frame', 0.05)) {
      this.down.push(BROADCASTS.includes(command) ? this.world.pick(this.#pushed.slice(-4)) : text)
    }
  }

  /** Only losses that a client can notice: by a reply with no broadcast, or by the gap before a later move. */
  #losesBroadcast(command) {
    const last = this.down.queue.at(-1)
    if (last && commandOf(last).endsWith('MoveSuccess')) return this.world.fault('lost broadcast of own move', 0.04)
    const isNext = seatToMove(this.world.room.state.game) === this.route.seat
    return !isNext && command !== 'gameFinished' && this.world.fault('lost broadcast', 0.04)
  }

  #receive(text) {
    this.socket.onmessage?.({ data: text })
    if (--this.#framesLeft > 0 || this.#isOver) return
    if (commandOf(text) !== 'error') this.world.count('drop between reply and broadcast')
    this.#cut()
  }

  /** The network ends the link. The client hears of it a little later. */
  #cut() {
    this.#end()
    this.world.after(1, 400, () => this.socket.onclose?.())
  }

  /** The client ends the link. What it had already sent may yet arrive. */
  #close() {
    if (!this.#isOver && this.connection && this.world.chance(0.7)) this.route.holdLate(this.connection, this.up.queue)
    this.#end()
  }

  #end() {
    if (this.#isOver) return
    this.#isOver = true
    this.#stall()
    this.world.after(0, 20_000, () => void this.connection?.leave())
  }
}

function kindOf(text) {
  const command = commandOf(text)
  return MOVE_REQUESTS.includes(command) ? 'move' : CHAT_REQUESTS.includes(command) ? 'chat' : undefined
}

/**
 * The network between one seat and the room. Requests have no ids, so no client can undo one that arrives too late:
 * here late chat arrives before the seat's next connection, and a late move before the seat's next turn. A challenge
 * names its play, so it may arrive at any time.
 */
export class Route {
  #lateChat = []
  #lateTurns = new Set()

  /** `onSend` sees each frame as it is sent, and returns the turn that the client believes it is. */
  constructor(world, seat, onSend) {
    Object.assign(this, { world, seat, onSend })
  }

  openSocket = (address) => (this.link = new Link(this, address)).socket

  holdLate(connection, requests) {
    for (const request of requests) {
      const kind = kindOf(request.text)
      if (kind === 'chat') this.#lateChat.push(() => connection.receive(request.text))
      const longest = isChallenge(request) ? 20_000 : 9000
      if (kind === 'move') this.world.after(0, longest, () => this.#deliverLateMove(connection, request))
    }
    this.world.after(0, 6000, () => this.deliverLateChat())
  }

  deliverLateChat() {
    for (const deliver of this.#lateChat.splice(0)) {
      this.world.count('chat delivered late')
      void deliver()
    }
  }

  #deliverLateMove(connection, request) {
    if (this.#hasComeRound(request)) return
    this.world.count('move delivered late')
    this.#lateTurns.add(request.turn)
    void connection.receive(request.text)
  }

  /** A second try at a turn that a late move has taken, itself a whole round late. */
  wouldReplayLateMove(request) {
    return kindOf(request.text) === 'move' && this.#lateTurns.has(request.turn) && this.#hasComeRound(request)
  }

  #hasComeRound(request) {
    const { game } = this.world.room.state
    return !isChallenge(request) && game.turns.length > request.turn && seatToMove(game) === this.seat
  }
}
