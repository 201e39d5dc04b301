import { TILE_SETS } from '../../core/languages/languages'
import type { GameRecord } from '../../core/records/record'
import { recordOfGame } from '../../core/records/recordOfGame'
import type { GameEvent } from './events'
import { replay } from './roomState'

/** A game with everyone's racks: `null` until it has ended. */
export function recordOfLog(events: readonly GameEvent[]): GameRecord | null {
  const { game, seats, language } = replay(events)
  const { board, bag, racks, scores, turns, endBonuses } = game
  if (!endBonuses) return null
  const players = scores.map((score, seat) => ({ score, endBonus: endBonuses[seat]! }))
  return recordOfGame(
    { players, moves: turns, board, tilesRemaining: bag.length, mySeat: null, rack: [], ended: true },
    seats.map(({ name }) => name),
    TILE_SETS[language],
    racks,
  )
}
