import type { GameEvent } from '../../engine/room/events'
import { recordOfLog } from '../../engine/room/record'
import { writeGcg } from '../../core/records/gcgWriter'
import { Unavailable } from './unavailable'

/** A finished game's `.gcg` file, with everyone's racks. */
export function gcgOf(events: readonly GameEvent[]): string {
  const record = recordOfLog(events)
  if (!record) throw new Unavailable(409, 'The game has not ended, and its record would show the racks.')
  return writeGcg(record)
}
