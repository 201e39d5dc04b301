import type { Slots } from './hand'
import { roughWorth } from './levels/strong'
import type { Thinking } from './thinking'

/** What keeping some of the rack adds to a move's score, to make its equity. */
export function worthOfKeeping(thinking: Thinking): (kept: Slots) => number {
  return roughWorth(thinking)
}
