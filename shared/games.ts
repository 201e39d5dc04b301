import * as v from 'valibot'
import { LANGUAGES, LEVELS, SEAT_KINDS, type Language, type Level, type SeatKind } from '../engine/choices'
import { MAX_PLAYERS } from '../layers/wordify/core/limits'
import type { TileSet } from '../layers/wordify/core/tileSets'
import type { GameState } from '../layers/wordify/core/types'

// What the demo's pages and its server say to each other over HTTP.

export { LANGUAGES, LEVELS, SEAT_KINDS, type Language, type Level, type SeatKind }

const MIN_PLAYERS = 2

function oneOf<const Option extends string>(options: readonly Option[]): v.GenericSchema<string, Option> {
  const message = `must be ${options.map((option) => `"${option}"`).join(' or ')}`
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(options, message))
}

const SEAT_COUNT = `must be a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} seats`

export const NewGameSchema = v.object(
  {
    language: oneOf(LANGUAGES),
    seats: v.pipe(
      v.array(oneOf(SEAT_KINDS), SEAT_COUNT),
      v.minLength(MIN_PLAYERS, SEAT_COUNT),
      v.maxLength(MAX_PLAYERS, SEAT_COUNT),
    ),
    level: v.nullish(oneOf(LEVELS), 'easy'),
  },
  ({ path }) => (path ? 'is required' : 'must be a JSON object'),
)

export type NewGame = v.InferOutput<typeof NewGameSchema>

export interface SeatLinks {
  url: string
  websocketUrl: string
}

export interface CreatedGame {
  id: string
  /** `null` where the computer sits. */
  seats: (SeatLinks | null)[]
  watchUrl: string
}

/** A game as one seat, or an observer, may see it. */
export interface GameView {
  language: Language
  seats: SeatKind[]
  tileSet: TileSet
  state: GameState
}

/** The addresses of a seat, or with no token those of an observer. */
export function linksTo(origin: string, id: string, token?: string): SeatLinks {
  const path = `/games/${id}${token === undefined ? '' : `?${new URLSearchParams({ token })}`}`
  return { url: origin + path, websocketUrl: `${origin.replace(/^http/, 'ws')}/ws${path}` }
}
