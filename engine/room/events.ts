import * as v from 'valibot'
import { LEVELS } from '../choices'
import { LANGUAGES } from '../../core/languages/languages'
import type { Rules } from '../../core/game/rules'
import { storedTileSetSchema } from '../../core/languages/tileSetSchema'

/**
 * Stored with every event. New kinds of event and new optional fields keep it. Any other change to the schemas below
 * needs a new version, and a reader for the old one.
 */
export const LOG_VERSION = 1

const OccupantSchema = v.variant('kind', [
  v.object({
    kind: v.literal('human'),
    name: v.string(),
    /** Empty where the seat has no token of its own. */
    tokenHash: v.string(),
    /** Of whoever claimed the seat by invitation. It takes the place of `tokenHash`. */
    guestTokenHash: v.optional(v.string()),
  }),
  v.object({ kind: v.literal('bot'), name: v.string(), level: v.picklist(LEVELS) }),
])

const TileKeys = v.array(v.string())

/** `at` is in milliseconds since the Unix epoch. Seats are numbered from 0. */
const byAnyone = { at: v.number() }
const bySeat = { ...byAnyone, seat: v.number() }

// Events hold the outcome of every shuffle, so replaying them needs no randomness.
export const GameEventSchema = v.variant('type', [
  v.object({
    type: v.literal('created'),
    ...byAnyone,
    language: v.picklist(LANGUAGES),
    tileSet: v.optional(storedTileSetSchema),
    /** Those that are not the house rules. They are checked as the log is replayed. */
    rules: v.optional(v.custom<Partial<Rules>>((rules) => typeof rules === 'object')),
    seats: v.array(OccupantSchema),
    bag: TileKeys,
    /** Of the token with which friends claim free seats. */
    invitationHash: v.optional(v.string()),
    /** For a rematch, the seat that asked for it. */
    offeredBy: v.optional(v.number()),
  }),
  v.object({
    type: v.literal('played'),
    ...bySeat,
    tiles: v.array(v.object({ x: v.number(), y: v.number(), letter: v.string(), blank: v.boolean() })),
  }),
  v.object({ type: v.literal('exchanged'), ...bySeat, tiles: TileKeys, bag: TileKeys }),
  v.object({ type: v.literal('passed'), ...bySeat }),
  // To decline a rematch is to leave it before one's first move.
  v.object({ type: v.literal('resigned'), ...bySeat, bag: TileKeys, declines: v.optional(v.boolean()) }),
  // It holds the verdict, as the word list may change. `bag` matters only if a word was not good.
  v.object({ type: v.literal('challenged'), ...bySeat, unknownWords: v.array(v.string()), bag: TileKeys }),
  v.object({ type: v.literal('timedOut'), ...bySeat, bag: TileKeys }),
  // The time between these two is charged to nobody.
  v.object({ type: v.literal('clockStopped'), ...byAnyone }),
  v.object({ type: v.literal('clockStarted'), ...byAnyone }),
  v.object({ type: v.literal('said'), ...bySeat, message: v.string() }),
  v.object({
    type: v.literal('defined'),
    ...bySeat,
    word: v.string(),
    playable: v.optional(v.boolean()),
    definitions: v.array(
      v.object({ partOfSpeech: v.string(), definition: v.string(), example: v.nullable(v.string()) }),
    ),
  }),
  v.object({
    type: v.literal('named'),
    ...bySeat,
    name: v.string(),
    tokenHash: v.optional(v.string()),
    /** The bag with the seat's tiles shuffled into it. The seat draws a new rack from its front. */
    bag: v.optional(TileKeys),
  }),
  // No token opens the seat any more, and it has its first name back.
  v.object({ type: v.literal('freed'), ...bySeat, name: v.string() }),
  // A second invitation, which works beside the first.
  v.object({ type: v.literal('invited'), ...bySeat, invitationHash: v.string() }),
  // Written when a seat's first visit ends. A stored log may hold one for every visit.
  v.object({ type: v.literal('left'), ...bySeat }),
])

export type Occupant = v.InferOutput<typeof OccupantSchema>
export type GameEvent = v.InferOutput<typeof GameEventSchema>
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>
export type LaterEvent = Exclude<GameEvent, { type: 'created' }>
/** What a player did. */
export type SeatEvent = Exclude<LaterEvent, { type: 'timedOut' | 'clockStopped' | 'clockStarted' }>
export type LoggedMove = EventOf<'played' | 'exchanged' | 'passed' | 'resigned' | 'challenged'>

/** One game's events, oldest first. */
export interface EventLog {
  read(): Promise<GameEvent[]>
  /** Resolves once the event is stored. A log that has events must be read first, and appends must not overlap. */
  append(event: GameEvent): Promise<void>
}
