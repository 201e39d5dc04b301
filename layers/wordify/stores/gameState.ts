import * as v from 'valibot'
import {
  BOARD_SIZE,
  EMPTY_BOARD,
  SQUARE_COUNT,
  squareAt,
  squareName,
  withPlacements,
  type Board,
} from '../../../core/game/board'
import { fromBoardTextRepresentation } from '../../../core/game/boardString'
import { orderChat, type ChatHistory } from './chatEntries'
import { playOf, type ClientGame, type PastMove, type Seat } from '../../../core/game/game'
import { isChallengedOff } from '../../../core/game/history'
import { MAX_CHAT_ENTRIES, MAX_MOVES, MAX_PLAYERS, MIN_PLAYERS } from '../../../core/game/limits'
import { HOUSE_RULES } from '../../../core/game/rules'
import { layoutSchema, rulesSchema } from '../../../core/game/rulesSchema'
import {
  addressSchema,
  badInput,
  byType,
  checked,
  flagSchema,
  integer,
  list,
  mapped,
  nameSchema,
  orElse,
  playerClockSchema,
  positionSchema,
  readLetterTable,
  stringSchema,
  textSchema,
  tileSchema,
  timeSchema,
  wordScoreSchema,
  type Schema,
} from '../../../core/game/schema'
import { isUnassignedBlank, letterOf, normaliseLetter, RACK_SIZE, type LetterTable } from '../../../core/game/tiles'
import { hasResigned, seatToMoveAfter } from '../../../core/game/turnOrder'
import type { ChatMessage, PlacedTile, Placement } from '../../../core/game/types'

/** A host's `GameState`, checked and in the view's own terms. */
export interface CheckedGameState {
  game: ClientGame
  chat: ChatHistory
  potentialScore: number | null
  /** The letters' values, if the state or the caller gave them. */
  tileValues: LetterTable | null
}

export function stateWithNoChat(game: ClientGame): CheckedGameState {
  const chat = { entries: [], lastMessageNumber: 0, lastDefinitionNumber: 0 }
  return { game, chat, potentialScore: null, tileValues: null }
}

const time = orElse(timeSchema, null)
const flag = orElse(flagSchema, false)

type UnseatedMove = Omit<PastMove, 'seat'> & { placements?: readonly Placement[]; player?: number }

function scoreless(type: PastMove['type']): Schema<UnseatedMove> {
  return mapped(v.unknown(), () => ({ type, score: 0, words: [] }))
}

/** A row that names its player. A host may write a loss with or without its sign. */
function rowOf(type: PastMove['type'], sign = 0): Schema<UnseatedMove> {
  const words = orElse(list(mapped(v.string(), normaliseLetter), BOARD_SIZE), undefined)
  return mapped(v.object({ player: integer(0), score: sign ? integer() : orElse(integer(), 0), words }), (row) => ({
    type,
    player: row.player,
    score: sign * Math.abs(row.score) + 0,
    words: [],
    unknownWords: row.words,
  }))
}

const moveSchema = byType<UnseatedMove>({
  pass: scoreless('pass'),
  exchange: mapped(v.object({ count: orElse(integer(1, RACK_SIZE), undefined) }), ({ count }) => ({
    type: 'exchange',
    score: 0,
    words: [],
    count,
  })),
  resign: rowOf('resign'),
  timeOut: rowOf('timeOut'),
  lostChallenge: rowOf('lostChallenge'),
  challengedOff: rowOf('challengedOff', -1),
  challengeBonus: rowOf('challengeBonus', 1),
  timePenalty: rowOf('timePenalty', -1),
  boardMove: mapped(
    v.object({
      overallScore: integer(),
      wordsMade: orElse(list(wordScoreSchema, BOARD_SIZE), []),
      placements: orElse(list(v.object({ pos: positionSchema, tile: tileSchema }), RACK_SIZE), []),
    }),
    (move) => ({ type: 'boardMove', score: move.overallScore, words: move.wordsMade, placements: move.placements }),
  ),
})

const chatSchema = byType<ChatMessage>({
  message: v.object({ type: v.literal('message'), user: nameSchema, message: stringSchema, when: time }),
  text: mapped(v.object({ user: nameSchema, text: stringSchema, when: time }), ({ text, ...line }) => ({
    ...line,
    type: 'message',
    message: text,
  })),
  definition: v.object({
    type: v.literal('definition'),
    partOfSpeech: textSchema,
    definition: textSchema,
    example: textSchema,
    word: textSchema,
    playable: orElse(flagSchema, undefined),
    when: time,
  }),
})

const playerSchema = v.object({
  name: nameSchema,
  score: integer(),
  endBonus: orElse(integer(), null),
  connected: flag,
  lastSeen: time,
  avatar: addressSchema,
  detail: nameSchema,
  href: addressSchema,
  clock: orElse(playerClockSchema, null),
})

/** The fields that say what is on the board, which the small board takes too. */
export const boardEntries = {
  boardLayout: orElse(layoutSchema, null),
  placedTiles: orElse(list(v.object({ position: positionSchema, tile: tileSchema }), SQUARE_COUNT), []),
}

const stateSchema = v.object({
  players: list(playerSchema, MAX_PLAYERS, MIN_PLAYERS),
  myPlayerNumber: orElse(integer(0), null),
  playerToMove: orElse(integer(0), null),
  firstPlayerNumber: orElse(integer(0, 1), null),
  moveHistory: orElse(list(moveSchema, MAX_MOVES), []),
  tilesRemaining: integer(0),
  potentialScore: orElse(integer(), null),
  chatMessages: orElse(list(chatSchema, MAX_CHAT_ENTRIES), []),
  lastChatMessageReceived: orElse(integer(0), 0),
  lastDefinitionReceived: orElse(integer(0), 0),
  rack: orElse(list(tileSchema, RACK_SIZE), []),
  ...boardEntries,
  rules: orElse(rulesSchema, null),
  boardString: orElse(v.unknown(), null),
  tileValues: orElse(v.unknown(), null),
  gameEnded: flag,
  canChallenge: orElse(flagSchema, undefined),
  lastPlayWentOut: flag,
  winners: orElse(list(integer(0), MAX_PLAYERS), []),
  dealtAt: orElse(timeSchema, undefined),
})

type ParsedState = v.InferOutput<typeof stateSchema>

/** Where the state does not tell, player numbers start at 0, unless one of them equals the number of players. */
function seatOf(state: ParsedState, number: number | null, field: string): Seat | null {
  if (number === null) return null
  const count = state.players.length
  const told = state.firstPlayerNumber ?? (state.boardString === null ? null : 1)
  const seat = number - (told ?? Number([state.myPlayerNumber, state.playerToMove].includes(count)))
  if (seat >= 0 && seat < count) return seat
  const cause = told ? 'this state counts them' : `the other player number is ${count} and so both count`
  const detail = seat < 0 ? `, as ${cause} from 1` : ''
  throw badInput(field, `${number} is not one of the ${count} players${detail}`)
}

/** The server's page never sets `gameEnded`, and has no bonuses until the end. Other hosts give 0 until then. */
function hasEnded({ gameEnded, players, boardString }: ParsedState): boolean {
  return gameEnded || players.some(({ endBonus }) => (boardString === null ? endBonus : endBonus !== null))
}

function seatedMoves(state: ParsedState, name: string): PastMove[] {
  const moves: PastMove[] = []
  for (const { type, score, words, count, unknownWords, player = null } of state.moveHistory) {
    const field = `${name}.moveHistory[${moves.length}].player`
    const named = seatOf(state, player, field)
    const played = moves.at(-1)
    if (type === 'challengedOff' && (played?.type !== 'boardMove' || played.seat !== named)) {
      throw badInput(field, `${player} did not make a play in the row before`)
    }
    if (named !== null && hasResigned(moves, named)) throw badInput(field, `${player} has already resigned`)
    moves.push({ type, score, words, count, unknownWords, seat: named ?? seatToMoveAfter(moves, state.players.length) })
  }
  return moves
}

/** The server leaves the bonus for seven tiles out of the move that ends a game, but not out of the mover's total. */
function movesOf(state: ParsedState, ended: boolean, name: string): PastMove[] {
  const moves = seatedMoves(state, name)
  const last = moves.at(-1)
  if (ended && last?.type === 'boardMove') {
    const { score, endBonus } = state.players[last.seat]!
    const listed = moves.reduce((sum, move) => sum + (move.seat === last.seat ? move.score : 0), endBonus ?? 0)
    if (score - listed === HOUSE_RULES.bingoBonus && !state.rules) last.score += HOUSE_RULES.bingoBonus
  }
  return moves
}

/** Says where each move went, by lifting the moves off the board from the last to the first. */
function withPlays(moves: PastMove[], { moveHistory }: ParsedState, now: Board, name: string): PastMove[] {
  const board = [...now]
  const placed = [...moves]
  for (const [index, { placements = [], words }] of [...moveHistory.entries()].reverse()) {
    if (!placements.length) continue
    if (isChallengedOff(moves, index)) {
      placed[index] = { ...moves[index]!, play: playOf(withPlacements(board, placements), { placements, words }) }
      continue
    }
    const after = [...board]
    placements.forEach(({ pos, tile }, at) => {
      const square = squareAt(pos)
      if (!board[square] || letterOf(board[square]) !== letterOf(tile)) {
        const field = `${name}.moveHistory[${index}].placements[${at}]`
        throw badInput(field, `${squareName(square)} does not hold this tile, or another placement has it`)
      }
      board[square] = undefined
    })
    placed[index] = { ...moves[index]!, play: playOf(after, { placements, words }) }
  }
  return placed
}

export function boardOf(placedTiles: readonly PlacedTile[], name: string): Board {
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

/**
 * Throws for a bad state, naming the field under `name`. The result shares nothing that the host could change.
 * `givenValues` are the host's option, which wins over the state's own `tileValues`.
 */
export function readGameState(input: unknown, name: string, givenValues?: LetterTable | null): CheckedGameState {
  const state = checked(name, stateSchema, input)
  const tileValues = givenValues ?? readLetterTable(state.tileValues, `${name}.tileValues`)
  const ended = hasEnded(state)
  const moves = movesOf(state, ended, name)
  const mySeat = seatOf(state, state.myPlayerNumber, `${name}.myPlayerNumber`)
  const toMove = seatOf(state, state.playerToMove, `${name}.playerToMove`)
  if (toMove === null && !ended) throw badInput(`${name}.playerToMove`, 'is missing, and the game has not ended')
  const written = state.placedTiles.length ? null : fromBoardTextRepresentation(state.boardString, tileValues)
  const board = boardOf(written ?? state.placedTiles, name)
  const winners = state.winners.map((number, at) => seatOf(state, number, `${name}.winners[${at}]`)!)
  const said = state.chatMessages.filter(({ type }) => type === 'message')
  return {
    game: {
      mySeat,
      toMove: toMove ?? moves.at(-1)?.seat ?? 0,
      players: state.players,
      moves: withPlays(moves, state, board, name),
      rules: { ...(state.rules ?? HOUSE_RULES), ...(state.boardLayout && { boardLayout: state.boardLayout }) },
      areRulesAssumed: !state.rules,
      board,
      rack: state.rack,
      tilesRemaining: state.tilesRemaining,
      ended,
      winners: ended && winners.length ? [...new Set(winners)] : undefined,
      dealtAt: state.dealtAt,
      canChallenge: state.canChallenge,
      lastPlayWentOut: state.lastPlayWentOut && !ended,
    },
    chat: {
      entries: orderChat(state.chatMessages),
      // A host that sends its whole chat need not count it.
      lastMessageNumber: state.lastChatMessageReceived || said.length,
      lastDefinitionNumber: state.lastDefinitionReceived,
    },
    potentialScore: state.potentialScore,
    tileValues,
  }
}
