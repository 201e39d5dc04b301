import * as v from 'valibot'
import { BOARD_LAYOUT, BOARD_SIZE, EMPTY_BOARD, SQUARE_COUNT, squareAt, squareName, type Board } from './board'
import { orderChat, type ChatHistory } from './chat'
import { seatOfMove, type Game, type Move, type Seat } from './game'
import { MAX_CHAT_ENTRIES, MAX_MOVES, MAX_PLAYERS } from './limits'
import {
  badInput,
  byType,
  checked,
  integer,
  keyword,
  list,
  mapped,
  nameSchema,
  orElse,
  positionSchema,
  textSchema,
  tileSchema,
  timeSchema,
  wordScoreSchema,
  type Schema,
} from './schema'
import { isUnassignedBlank, RACK_SIZE } from './tiles'
import type { ChatMessage, PlacedTile, SquareType } from './types'

/** A host's `GameState`, checked and in the view's own terms. */
export interface TableState {
  game: Game
  chat: ChatHistory
  potentialScore: number | null
}

const SQUARE_TYPES: Record<string, SquareType> = {
  N: 'Normal',
  DL: 'DoubleLetter',
  TL: 'TripleLetter',
  DW: 'DoubleWord',
  TW: 'TripleWord',
}

const squareTypeSchema = mapped(
  keyword(Object.entries(SQUARE_TYPES).flat()),
  (name) => SQUARE_TYPES[name] ?? (name as SquareType),
)
const time = orElse(timeSchema, null)

type UnseatedMove = Omit<Move, 'seat'>

function scoreless(type: Move['type']): Schema<UnseatedMove> {
  return mapped(v.unknown(), () => ({ type, score: 0, words: [] }))
}

const moveSchema = byType<UnseatedMove>({
  pass: scoreless('pass'),
  exchange: scoreless('exchange'),
  boardMove: mapped(
    v.object({ overallScore: integer(), wordsMade: orElse(list(wordScoreSchema, BOARD_SIZE), []) }),
    (move) => ({ type: 'boardMove', score: move.overallScore, words: move.wordsMade }),
  ),
})

const chatSchema = byType<ChatMessage>({
  message: v.object({ type: v.literal('message'), user: nameSchema, message: v.string(), when: time }),
  definition: v.object({
    type: v.literal('definition'),
    partOfSpeech: textSchema,
    definition: textSchema,
    example: textSchema,
    word: textSchema,
    when: time,
  }),
})

const playerSchema = v.object({
  name: nameSchema,
  score: integer(),
  endBonus: orElse(integer(), null),
  connected: orElse(v.boolean(), false),
  lastSeen: time,
})

const stateSchema = v.object({
  players: list(playerSchema, MAX_PLAYERS, 2),
  myPlayerNumber: orElse(integer(0), null),
  playerToMove: integer(0),
  moveHistory: orElse(list(moveSchema, MAX_MOVES), []),
  tilesRemaining: integer(0),
  potentialScore: orElse(integer(), null),
  chatMessages: orElse(list(chatSchema, MAX_CHAT_ENTRIES), []),
  lastChatMessageReceived: orElse(integer(0), 0),
  lastDefinitionReceived: orElse(integer(0), 0),
  rack: orElse(list(tileSchema, RACK_SIZE), []),
  // The standard layout needs no checking, and is what nearly every host passes.
  boardLayout: v.nullish(
    v.lazy((layout) =>
      layout === BOARD_LAYOUT
        ? v.custom<SquareType[][]>(() => true)
        : list(list(squareTypeSchema, BOARD_SIZE, BOARD_SIZE), BOARD_SIZE, BOARD_SIZE),
    ),
  ),
  placedTiles: orElse(list(v.object({ position: positionSchema, tile: tileSchema }), SQUARE_COUNT), []),
  gameEnded: orElse(v.boolean(), false),
})

type CheckedState = v.InferOutput<typeof stateSchema>

/** Player numbers start at 0, unless one of them equals the number of players: then both start at 1. */
function seatOf(state: CheckedState, field: 'myPlayerNumber' | 'playerToMove', name: string): Seat {
  const count = state.players.length
  const first = [state.myPlayerNumber, state.playerToMove].includes(count) ? 1 : 0
  const seat = state[field]! - first
  if (seat >= 0 && seat < count) return seat
  const cause = seat < 0 ? `, as the other player number is ${count} and so both count from 1` : ''
  throw badInput(`${name}.${field}`, `${state[field]} is not one of the ${count} players${cause}`)
}

function boardOf(placedTiles: readonly PlacedTile[], name: string): Board {
  const board = [...EMPTY_BOARD]
  placedTiles.forEach(({ position, tile }, index) => {
    const square = squareAt(position)
    const field = `${name}.placedTiles[${index}]`
    if (board[square]) throw badInput(`${field}.position`, `${squareName(square)} already holds a tile`)
    if (isUnassignedBlank(tile)) throw badInput(`${field}.tile.assigned`, 'a blank on the board needs a letter')
    board[square] = tile
  })
  return board
}

/** Throws for a bad state, naming the field under `name`. The result shares nothing that the host could change. */
export function readGameState(input: unknown, name: string): TableState {
  const state = checked(name, stateSchema, input)
  return {
    game: {
      mySeat: state.myPlayerNumber === null ? null : seatOf(state, 'myPlayerNumber', name),
      toMove: seatOf(state, 'playerToMove', name),
      players: state.players,
      moves: state.moveHistory.map((move, index) => ({ ...move, seat: seatOfMove(state, index) })),
      layout: (state.boardLayout ?? BOARD_LAYOUT).flat(),
      board: boardOf(state.placedTiles, name),
      rack: state.rack,
      tilesRemaining: state.tilesRemaining,
      ended: state.gameEnded,
    },
    chat: {
      entries: orderChat(state.chatMessages),
      lastMessageNumber: state.lastChatMessageReceived,
      lastDefinitionNumber: state.lastDefinitionReceived,
    },
    potentialScore: state.potentialScore,
  }
}
