import * as v from 'valibot'
import type { Adviser } from '../../../core/game/adviser'
import { EMPTY_BOARD } from '../../../core/game/board'
import { HOUSE_RULES } from '../../../core/game/rules'
import type { WordifyEvent } from '../../../core/game/events'
import { withBagCounts } from '../stores/bagCounts'
import { readGameState, stateWithNoChat, type CheckedGameState } from '../stores/gameState'
import { MAX_PLAYERS } from '../../../core/game/limits'
import { readDefine, type Define } from '../../../core/game/meanings'
import type { Move } from '../../../core/game/move'
import { badInput, checked, flagSchema, integer, isAbsent, list, mapped, orElse } from '../../../core/game/schema'
import { actionsSchema, type HostAction } from '../features/menu/hostActions'
import { readTiles, readTileValues, type TileOptions } from './tileOptions'
import type { LetterTable } from '../../../core/game/tiles'
import type { KnownTiles } from '../../../core/languages/tileSets'
import type { GameStateInput } from '../../../core/game/gameState'
import type { WordListSize } from '../../../core/game/wordListSize'
import { readAdviser } from '../features/review/options'
import type { FullRecord } from '../features/review/useReview'
import type { LinkTo } from '../features/share/links'
import type { Server } from '../session/servers'
import type { Transport } from '../transport/transport'
import { checkedUrl } from '../transport/websocketUrl'
import { LOOK_KINDS, readLook, type Look, type LookOptions } from '../ui/look'
import { optionProps } from '../ui/optionProps'

/** `createWordify`'s options and `<WordifyGame>`'s props. `null` means absent. */
export interface WordifyOptions extends LookOptions, TileOptions {
  /** The game to show until the server says otherwise. With a server it may be left out. */
  initialState?: GameStateInput | null
  /** The game's websocket. An http or https URL, or a path, is converted. */
  websocketUrl?: string | null
  /** Names the game in the browser's storage. Without it nothing of the game is stored. */
  gameId?: string | null
  /** Carries the frames in place of a websocket. */
  transport?: Transport | null
  /** Takes the player's moves in place of a websocket. It may resolve to the next `GameState`. A rejection is a refusal. */
  onMove?: ((move: Move) => unknown) | null
  /** The same for chat. With `onMove` and no `onChat`, there is no chat box. */
  onChat?: ((message: string) => unknown) | null
  /** Offers Resign. The server must know the request. */
  canResign?: boolean | null
  /** The host's own items in the menu. */
  actions?: readonly HostAction[] | null
  /** Turns sounds on, until the player turns them off. */
  sound?: boolean | null
  /** Lets a player lay tiles out during another's turn. */
  planAhead?: boolean | null
  /** `false` for a visitor who may not chat, who then gets no box. */
  canChat?: boolean | null
  /** By seat, the level of the computer that sits there, or `null` for a person. */
  computers?: readonly (string | null)[] | null
  /** Seats, from 0, that read "Waiting for a friend" while their player is away and has no `lastSeen`. */
  invitedSeats?: readonly number[] | null
  /** The name of the word list that judges the game. */
  wordList?: string | null
  /** Shown beside that name, once it is known. */
  wordListSize?: WordListSize | Promise<WordListSize | null> | null
  /** The game runs on this device: it has no connection to lose, and nobody to chat with. */
  isLocal?: boolean | null
  /** With one, a finished game can be reviewed, and a game with no other person in it has hints. */
  adviser?: Adviser | null
  /** Gives a word's meanings, which only the asker sees. */
  define?: Define | null
  /** Turns the adviser's hints on or off, whoever is playing. */
  allowHints?: boolean | null
  /** Gives the finished game with everyone's racks, for the review. */
  fullRecord?: FullRecord | null
  /** Makes a link to a position that is explored from the review, which then has Share. */
  linkTo?: LinkTo | null
  /** Told of turns, moves, chat, the end of the game, the connection and bad frames. */
  onEvent?: ((event: WordifyEvent) => void) | null
  /** Gets each frame whose command the view does not know. */
  onOtherFrame?: ((command: string, payload: unknown) => void) | null
  /** Puts a button on the result. */
  onPlayAgain?: (() => unknown) | null
}

export const GAME_PROPS = optionProps<WordifyOptions>({
  ...LOOK_KINDS,
  initialState: 'value',
  websocketUrl: 'value',
  gameId: 'value',
  tileValues: 'value',
  tileCounts: 'value',
  tileSet: 'value',
  transport: 'value',
  onMove: 'value',
  onChat: 'value',
  actions: 'value',
  computers: 'value',
  invitedSeats: 'value',
  wordList: 'value',
  wordListSize: 'value',
  adviser: 'value',
  define: 'value',
  fullRecord: 'value',
  linkTo: 'value',
  onEvent: 'value',
  onOtherFrame: 'value',
  onPlayAgain: 'value',
  canResign: 'flag',
  sound: 'flag',
  planAhead: 'flag',
  canChat: 'flag',
  isLocal: 'flag',
  allowHints: 'flag',
})

/** The options that say which game this is. */
export interface GameSource {
  state: CheckedGameState
  gameId: string | null
  server: Server | null
}

export type HostCallbacks = Pick<WordifyOptions, 'onEvent' | 'onOtherFrame' | 'onPlayAgain' | 'fullRecord' | 'linkTo'>

/** The options that can change while a game is on show. */
export interface TableSettings extends Look, Omit<v.InferOutput<typeof settingsSchema>, keyof HostCallbacks> {
  tiles: KnownTiles
  adviser: Adviser | null
  define: Define | null
}

/** A game of which nothing is known until the server tells. */
const EMPTY_STATE = stateWithNoChat({
  mySeat: null,
  toMove: 0,
  players: [],
  moves: [],
  rules: HOUSE_RULES,
  areRulesAssumed: true,
  board: EMPTY_BOARD,
  rack: [],
  tilesRemaining: 0,
  ended: false,
})

const method = v.function()
const callback = v.nullish(method)
const flag = orElse(flagSchema, false)
const name = orElse(
  mapped(v.union([v.string(), v.number()]), (text) => String(text).trim() || null),
  null,
)

const sourceSchema = v.object({
  gameId: name,
  onMove: callback,
  onChat: callback,
  transport: v.nullish(v.object({ connect: method, send: method, reconnect: method, disconnect: method })),
})

const settingsSchema = v.object({
  sound: flag,
  planAhead: flag,
  canResign: flag,
  actions: actionsSchema,
  canChat: orElse(flagSchema, true),
  computers: orElse(list(name, MAX_PLAYERS), []),
  invitedSeats: orElse(list(integer(0), MAX_PLAYERS), []),
  wordList: name,
  wordListSize: v.nullish(
    v.union([
      v.custom<Promise<WordListSize | null>>((size) => size instanceof Promise),
      v.object({
        words: integer(0),
        linesLeftOut: orElse(integer(0), 0),
        firstLeftOut: orElse(list(v.string(), 10), []),
      }),
    ]),
  ),
  isLocal: flag,
  allowHints: orElse(flagSchema, null),
  fullRecord: callback,
  linkTo: callback,
  onEvent: callback,
  onOtherFrame: callback,
  onPlayAgain: callback,
})

/** Throws an error that names the field. The options' tile values win over the state's own. */
export function readState(state: unknown, field: string, options: TileOptions): CheckedGameState {
  const read = readGameState(state, field, readTileValues(options))
  return { ...read, game: withBagCounts(read.game, readTiles(options, read.tileValues).counts) }
}

/** Throws an error that names the field. `callbacks` is the server of a game that has `onMove`. */
export function readSource(options: WordifyOptions, callbacks: Server | null = null): GameSource {
  const { gameId, onMove, onChat } = checked('options', sourceSchema, options)
  const { initialState, websocketUrl, transport } = options
  const hasUrl = String(websocketUrl ?? '').trim() !== ''
  if (onMove && (transport || hasUrl)) {
    throw badInput('onMove', `cannot be given together with ${transport ? 'transport' : 'websocketUrl'}: choose one`)
  }
  if (onChat && !onMove) throw badInput('onChat', 'needs onMove beside it')
  const server = onMove ? callbacks : (transport ?? (hasUrl ? checkedUrl(websocketUrl, 'websocketUrl') : null))
  const state = server && isAbsent(initialState) ? EMPTY_STATE : readState(initialState, 'initialState', options)
  return { state, gameId, server }
}

/** Throws an error that names the field. `stateValues` are the tile values that came inside a state. */
export function readSettings(options: WordifyOptions, stateValues?: LetterTable | null): TableSettings {
  return {
    ...readLook(options),
    ...checked('options', settingsSchema, options),
    tiles: readTiles(options, stateValues),
    adviser: readAdviser(options),
    define: readDefine(options),
  }
}
