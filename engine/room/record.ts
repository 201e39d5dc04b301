import type { GameRecord } from '../../core/records/record'
import { recordOfMatch } from '../game/matchViews'
import type { GameEvent } from './events'
import { replay } from './roomState'

/** A game with everyone's racks: `null` until it has ended. */
export function recordOfLog(events: readonly GameEvent[]): GameRecord | null {
  const { game, seats, tileSet } = replay(events)
  const names = seats.map(({ name }) => name)
  return game.endBonuses && recordOfMatch(game, names, tileSet)
}
