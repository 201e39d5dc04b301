import * as v from 'valibot'
import { SQUARE_COUNT } from '../../../core/game/board'
import { integer, list, orElse, tileSchema } from '../../../core/game/schema'
import { RACK_SIZE } from '../../../core/game/tiles'

export const STORED_DRAFT_VERSION = 1

/** A record untouched for this long belongs to an abandoned game. */
export const STORED_DRAFT_LIFE = 30 * 24 * 60 * 60 * 1000

const command = v.union([
  v.object({ type: v.literal('say'), message: v.string() }),
  v.object({ type: v.literal('define'), word: v.string() }),
])

const storedDraftSchema = v.object({
  version: v.literal(STORED_DRAFT_VERSION),
  savedAt: v.number(),
  /** Whose the tiles are, where seats share a device. */
  seat: orElse(integer(0), null),
  /** How many drafts the player had spent on moves. Once they have spent another, the candidates are stale. */
  ownMoves: integer(0),
  tiles: v.pipe(
    list(v.object({ tile: tileSchema, square: orElse(integer(0, SQUARE_COUNT - 1), null) }), RACK_SIZE),
    v.check((tiles) => tiles.every((a) => a.square === null || tiles.find((b) => b.square === a.square) === a)),
  ),
  typed: v.string(),
  unsent: v.array(
    v.object({ command, after: v.number(), isRefused: v.boolean(), isAccepted: orElse(v.boolean(), false) }),
  ),
  /** Drawn anew whenever a tab writes `unsent`. The tab that drew it is the one to send those lines. */
  stamp: orElse(v.number(), 0),
})

/** What the player had not yet sent, as kept in the browser. `tiles` are in rack order. */
export type StoredDraft = v.InferOutput<typeof storedDraftSchema>

/** Throws for a record that is corrupt, or of a version that this release does not know. */
export function readStoredDraft(text: string): StoredDraft {
  return v.parse(storedDraftSchema, JSON.parse(text))
}
