import { BOARD_LAYOUT, BOARD_SIZE, createWordify } from 'wordify-ui/bundle'
import type {
  BlankTileInput,
  ChatMessage,
  ConnectionState,
  GameState,
  IGameCommandSender,
  LetterTileInput,
  MoveSummary,
  PlacedTile,
  PlayerSummary,
  SquareType,
  TileInput,
} from 'wordify-ui/bundle'

const blank: BlankTileInput = { type: 'blank', assigned: null }
const letter: LetterTileInput = { type: 'letter', letter: 'A', value: 1 }
const rack: TileInput[] = [blank, letter]
const placed: PlacedTile = { position: { x: 8, y: BOARD_SIZE }, tile: letter }
const boardLayout: SquareType[][] = BOARD_LAYOUT
const player: PlayerSummary = { name: 'north', score: 0, endBonus: undefined, connected: true, lastSeen: undefined }
const move: MoveSummary = { type: 'boardMove', overallScore: 2, wordsMade: [{ word: 'A', score: 2 }] }
const line: ChatMessage = { type: 'definition', partOfSpeech: 'noun', definition: 'a letter', example: 'an A' }

const state: GameState = {
  myPlayerNumber: 0,
  playerToMove: 0,
  players: [player, player],
  moveHistory: [move, { type: 'pass' }],
  tilesRemaining: 0,
  potentialScore: null,
  lastMoveReceived: 0,
  chatMessages: [line],
  lastChatMessageReceived: 0,
  lastDefinitionReceived: 0,
  rack,
  boardLayout,
  placedTiles: [placed],
}

const game = createWordify(document.body, state)
export const connection: ConnectionState = game.connectionState.value
export const controller: IGameCommandSender | null = game.controller

// @ts-expect-error A rack is a list of tiles.
game.updateState({ ...state, rack: 'CAT' })
// @ts-expect-error The connection's state is not a number, as it would be allowed to be if it were `any`.
export const wrong: number = game.connectionState.value
