import { winnersOf } from '../../core/game/history'
import type { GameEvent } from '../../engine/room/events'
import { gameStateFor } from '../../engine/room/gameState'
import type { RoomState } from '../../engine/room/roomState'
import { seatToMove } from '../../engine/rules/match'
import type { Alert } from '../../shared/alerts'
import type { Language, Rematch } from '../../shared/games'
import en, { type DemoTexts } from '../../texts/en'
import es from '../../texts/es'
import fr from '../../texts/fr'

/** An alert for one seat, in the game's language. It holds nothing that a watcher could not see. */
export interface SeatAlert extends Pick<Alert, 'kind' | 'title' | 'body'> {
  seat: number
}

const TEXTS: Record<Language, DemoTexts> = { en, es, fr }

function peopleBut({ seats }: RoomState, actor: number): number[] {
  return [...seats.keys()].filter((seat) => seat !== actor && seats[seat]!.kind === 'human')
}

function scoresOf({ seats, game }: RoomState): string {
  return seats.map(({ name }, seat) => `${name} ${game.scores[seat]}`).join(' · ')
}

function alertsForMove(before: RoomState, after: RoomState, mover: number): SeatAlert[] {
  const texts = TEXTS[after.language]
  const { players, playerToMove, gameEnded } = gameStateFor(after, null, [])
  const body = scoresOf(after)
  if (gameEnded) {
    const [winner = 0, ...tied] = winnersOf({ players, moves: after.game.turns })
    const resultFor = (seat: number): string => (seat === winner ? texts.youWon : texts.won(players[winner]!.name))
    return peopleBut(after, mover).map((seat) => ({
      seat,
      kind: 'ended',
      title: texts.alerts.ended(tied.length > 0 ? texts.drawn : resultFor(seat)),
      body,
    }))
  }
  // A resignation out of turn leaves the turn where it was.
  if (playerToMove === seatToMove(before.game)) return []
  const isPerson = after.seats[playerToMove]!.kind === 'human'
  return isPerson ? [{ seat: playerToMove, kind: 'turn', title: texts.yourTurn, body }] : []
}

export function alertsForEvent(before: RoomState, after: RoomState, event: GameEvent): SeatAlert[] {
  switch (event.type) {
    case 'played':
    case 'exchanged':
    case 'passed':
    case 'resigned':
      // If another move has followed already, the alert is sent for that one.
      return after.game.turns.length === before.game.turns.length + 1 ? alertsForMove(before, after, event.seat) : []
    case 'named': {
      if (!event.tokenHash) return []
      const title = TEXTS[before.language].alerts.joined(event.name)
      const body = scoresOf(after)
      return peopleBut(before, event.seat).map((seat) => ({ seat, kind: 'joined', title, body }))
    }
    default:
      return []
  }
}

export function alertsForRematch(state: RoomState, { offeredBy, name }: Rematch): SeatAlert[] {
  const title = TEXTS[state.language].rematchOffer(name)
  return peopleBut(state, offeredBy).map((seat) => ({ seat, kind: 'rematch', title, body: scoresOf(state) }))
}
