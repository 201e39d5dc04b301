import { wirePlacement, wireTile } from '../../layers/wordify/protocol/encode'
import type { Level } from '../choices'
import type { Random } from '../rules/random'
import { MAX_MOVES_BEFORE_EXCHANGE, seatToMove, type Match } from '../rules/referee'
import { type Frame } from '../room/frames'
import type { Room } from '../room/room'
import type { Lexicon } from '../words/lexicon'
import { chooseMove, type Choice, type Situation } from './strategy'

export interface ComputerOptions {
  seat: number
  level: Level
  lexicon: Lexicon
  random: Random
  /** A pause before each move, so that a person sees their own land first. */
  pauseMs: number
}

/** After this many rounds with no word played, the computer passes instead of exchanging, so a blocked game ends. */
const ROUNDS_OF_EXCHANGING = 3

/** The wait after a move that the room could not store. */
const RETRY_MS = 2000

function situationOf({ board, racks, bag, turns }: Match, seat: number): Situation {
  const turnsWithoutWord = turns.length - 1 - turns.findLastIndex(({ action }) => action.type === 'play')
  const mayExchange = turnsWithoutWord < ROUNDS_OF_EXCHANGING * racks.length && turns.length < MAX_MOVES_BEFORE_EXCHANGE
  return { board, rack: racks[seat]!, exchangeable: mayExchange ? bag.length : 0, isBagEmpty: bag.length === 0 }
}

export function requestFor(choice: Choice): Frame {
  switch (choice.type) {
    case 'play':
      return { command: 'boardMove', payload: choice.placements.map(wirePlacement) }
    case 'exchange':
      return { command: 'exchangeMove', payload: choice.tiles.map(wireTile) }
    case 'pass':
      return { command: 'passMove', payload: null }
  }
}

/** Connects the computer to a room, where it sends the same frames as a person. Returns a way to stop it. */
export function seatComputer(room: Room, { seat, level, lexicon, random, pauseMs }: ComputerOptions): () => void {
  let state: 'waiting' | 'moving' | 'stopped' = 'waiting'
  let timer: ReturnType<typeof setTimeout> | undefined
  const connection = room.join({ seat, send: () => moveIfDue(pauseMs) })

  function moveIfDue(delay: number): void {
    const { game } = room.table
    if (state !== 'waiting' || game.endBonuses || seatToMove(game) !== seat) return
    state = 'moving'
    timer = setTimeout(move, delay)
  }

  async function move(): Promise<void> {
    const { game } = room.table
    await connection.receive(JSON.stringify(requestFor(chooseMove(situationOf(game, seat), level, lexicon, random))))
    if (state === 'stopped') return
    state = 'waiting'
    moveIfDue(room.table.game === game ? RETRY_MS : pauseMs)
  }

  return () => {
    state = 'stopped'
    clearTimeout(timer)
  }
}
