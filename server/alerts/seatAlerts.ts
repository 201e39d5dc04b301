import { winnersOf } from '../../core/game/history'
import type { GameEvent } from '../../engine/room/events'
import { gameStateFor } from '../../engine/room/gameState'
import { isDeclining, withEvent, type RoomState } from '../../engine/room/roomState'
import { seatToMove } from '../../engine/rules/match'
import { ALREADY_JUDGED } from '../../engine/rules/referee'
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

function peopleBut({ seats }: RoomState, actor: number | null): number[] {
  return [...seats.keys()].filter((seat) => seat !== actor && seats[seat]!.kind === 'human')
}

function scoresOf({ seats, game }: RoomState): string {
  return seats.map(({ name }, seat) => `${name} ${game.scores[seat]}`).join(' · ')
}

function alertsForMove(before: RoomState, after: RoomState, mover: number | null): SeatAlert[] {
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
  // A resignation out of turn, a challenge's bonus and a play that comes off all leave the turn where it was.
  if (playerToMove === seatToMove(before.game)) return []
  const isPerson = after.seats[playerToMove]!.kind === 'human'
  return isPerson ? [{ seat: playerToMove, kind: 'turn', title: texts.yourTurn, body }] : []
}

/** Everyone is told once: with the result or their turn, if that is what it leads to. */
function alertsForTimeOut(before: RoomState, after: RoomState, loser: number): SeatAlert[] {
  const texts = TEXTS[after.language].alerts
  const outcomes = alertsForMove(before, after, null)
  const body = scoresOf(after)
  return peopleBut(after, null).map((seat) => {
    const news = seat === loser ? texts.youRanOutOfTime : texts.ranOutOfTime(after.seats[loser]!.name)
    const outcome = outcomes.find((alert) => alert.seat === seat)
    return outcome ? { ...outcome, body: `${news}. ${body}` } : { seat, kind: 'timeOut', title: news, body }
  })
}

/** Everyone is told once: with their turn, if that is what it leads to. Nobody wins a rematch that was not played. */
function alertsForDeclining(before: RoomState, after: RoomState, decliner: number): SeatAlert[] {
  const news = TEXTS[after.language].rematchDeclined(after.seats[decliner]!.name)
  const turn = alertsForMove(before, after, decliner).find(({ kind }) => kind === 'turn')
  return peopleBut(after, decliner).map((seat) =>
    seat === turn?.seat ? { ...turn, body: news } : { seat, kind: 'rematch', title: news, body: '' },
  )
}

/** `latest` may be several events on, and a turn that has passed by then is not announced. */
export function alertsForEvent(before: RoomState, latest: RoomState, event: GameEvent): SeatAlert[] {
  const isCurrent = ({ kind, seat }: SeatAlert): boolean =>
    kind !== 'turn' || (!latest.game.endBonuses && seat === seatToMove(latest.game))
  switch (event.type) {
    case 'played':
    case 'exchanged':
    case 'passed':
    case 'resigned':
    case 'challenged': {
      const alertsFor = isDeclining(event) ? alertsForDeclining : alertsForMove
      return alertsFor(before, withEvent(before, event, ALREADY_JUDGED), event.seat).filter(isCurrent)
    }
    case 'timedOut':
      return alertsForTimeOut(before, withEvent(before, event, ALREADY_JUDGED), event.seat).filter(isCurrent)
    case 'named': {
      if (!event.tokenHash) return []
      const title = TEXTS[before.language].alerts.joined(event.name)
      const body = scoresOf(latest)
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
