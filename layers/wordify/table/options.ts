import * as v from 'valibot'
import type { WordifyEvent } from '../core/events'
import { readGameState, type TableState } from '../core/gameState'
import { badInput, checked, integer, letterSchema, mapped, orElse } from '../core/schema'
import { normaliseLetter, type LetterTable } from '../core/tiles'
import type { GameState } from '../core/types'
import { ENGLISH_TILES, tilesWithValues, type KnownTiles } from '../core/tileSets'
import type { Transport } from '../transport/transport'
import { checkedUrl } from '../transport/websocketUrl'
import { readLook, type Look, type LookOptions } from '../ui/look'

export type { Theme } from '../ui/look'

/** `createWordify`'s options and `<WordifyGame>`'s props. `null` means absent. */
export interface WordifyOptions extends LookOptions {
  /** The game to show until the server says otherwise. */
  initialState: GameState
  /** The game's websocket. An http or https URL, or a path, is converted. */
  websocketUrl?: string | null
  /** Names the game in the browser's storage. Without it nothing is stored. */
  gameId?: string | null
  /** Each letter's value. The blank picker offers these letters. English by default. */
  tileValues?: LetterTable | null
  /** How many there are of each letter, with `_` for blanks. */
  tileCounts?: LetterTable | null
  /** Carries the frames in place of a websocket. */
  transport?: Transport | null
  /** Lets a player lay tiles out during another's turn. */
  planAhead?: boolean | null
  /** `false` for a visitor who may not chat, who then gets no box. */
  canChat?: boolean | null
  /** Told of turns, moves, chat, the end of the game, the connection and bad frames. */
  onEvent?: ((event: WordifyEvent) => void) | null
}

/** The options that say which game this is. */
export interface GameSource {
  state: TableState
  gameId: string | null
  server: string | Transport | null
}

/** The options that can change while a game is on show. */
export interface Settings extends Look {
  tiles: KnownTiles
  planAhead: boolean
  canChat: boolean
}

const MAX_LETTERS = 200
const method = v.function()

const sourceSchema = v.object({
  gameId: orElse(
    mapped(v.union([v.string(), v.number()]), (id) => String(id).trim() || null),
    null,
  ),
  transport: v.nullish(v.object({ connect: method, send: method, reconnect: method, disconnect: method })),
})

const settingsSchema = v.object({
  planAhead: orElse(v.boolean(), false),
  canChat: orElse(v.boolean(), true),
  onEvent: v.nullish(method),
})

function letterTable(input: LetterTable | null | undefined, field: string): LetterTable | null {
  if (input === null || input === undefined) return null
  const size = Object.keys(input).length
  if (!size || size > MAX_LETTERS) throw badInput(field, `must have 1 to ${MAX_LETTERS} letters`)
  if (Array.isArray(input)) throw badInput(field, 'must be an object from letter to number, not an array')
  const table = checked(field, v.record(letterSchema as v.GenericSchema<string>, integer(0)), input)
  const clash = Object.keys(input).find((letter) => table[normaliseLetter(letter)] !== input[letter])
  if (clash) throw badInput(`${field}.${clash}`, 'is given twice, with different numbers')
  return table
}

/** Throws an error that names the field. */
export function readSource(options: WordifyOptions): GameSource {
  const { gameId } = checked('options', sourceSchema, options)
  const { websocketUrl, transport } = options
  const hasUrl = String(websocketUrl ?? '').trim() !== ''
  return {
    state: readGameState(options.initialState, 'initialState'),
    gameId,
    server: transport ?? (hasUrl ? checkedUrl(websocketUrl, 'websocketUrl') : null),
  }
}

/** Throws an error that names the field. */
export function readSettings(options: WordifyOptions): Settings {
  const { planAhead, canChat } = checked('options', settingsSchema, options)
  const givenCounts = letterTable(options.tileCounts, 'tileCounts')
  const values = letterTable(options.tileValues, 'tileValues') ?? ENGLISH_TILES.values
  const known = tilesWithValues(values)
  return {
    tiles: { ...known, counts: givenCounts ?? known.counts },
    ...readLook(options),
    planAhead,
    canChat,
  }
}
