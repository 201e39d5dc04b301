import type { TurnMove } from '../../core/game/move'
import { encodeCommand } from '../../core/protocol/encode'
import type { Level } from '../choices'
import type { Random } from '../rules/random'
import { seatToMove } from '../rules/match'
import type { Room } from '../room/room'
import type { Lexicon } from '../words/lexicon'
import { answerToLastPlay } from './challenges'
import { situationOf, type SeatSituation } from './situation'
import { chooseMove } from './strategy'

/** Either what `chooseMove` needs to think on this thread, or a way to have it done on another. */
type MoveSource =
  { level: Level; lexicon: Lexicon; random: Random } | { choose(situation: SeatSituation): Promise<TurnMove> }

export type ComputerOptions = MoveSource & {
  seat: number
  /** A pause before each move, so that a person sees their own land first. */
  pauseMs: number
}

/** The wait after a move that could not be chosen or stored. */
const RETRY_MS = 2000

/** Connects the computer to a room, where it sends the same frames as a person. Returns a way to stop it. */
export function seatComputer(room: Room, { seat, pauseMs, ...source }: ComputerOptions): () => void {
  let state: 'waiting' | 'moving' | 'stopped' = 'waiting'
  let timer: ReturnType<typeof setTimeout> | undefined
  const connection = room.join({ seat, send: () => moveIfDue(pauseMs) })

  function moveIfDue(delay: number): void {
    const { game } = room.state
    if (state !== 'waiting' || game.endBonuses || seatToMove(game) !== seat) return
    state = 'moving'
    timer = setTimeout(move, delay)
  }

  async function move(): Promise<void> {
    const { game } = room.state
    // Someone may have resigned during the pause.
    if (game.endBonuses || seatToMove(game) !== seat) return void (state = 'waiting')
    const situation = situationOf(game, seat)
    // Whoever supplies `choose` reports its failures. Here one only means trying again.
    const choice =
      answerToLastPlay(game, room.words) ??
      ('choose' in source
        ? await source.choose(situation).catch(() => null)
        : chooseMove(situation, source.level, source.lexicon, source.random))
    if (choice && state === 'moving') await connection.receive(encodeCommand(choice))
    if (state === 'stopped') return
    state = 'waiting'
    moveIfDue(room.state.game === game ? RETRY_MS : pauseMs)
  }

  return () => {
    state = 'stopped'
    clearTimeout(timer)
  }
}
