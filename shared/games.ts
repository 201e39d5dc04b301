import type { Rules } from '../core/game/rules'
import type { GameState } from '../core/game/gameState'
import type { TileSet } from '../core/languages/tileSets'
import type { WordListSize } from '../core/game/wordListSize'
import { LEVELS, SEAT_KINDS, type Level, type SeatKind } from '../engine/choices'
import type { GameOverview } from '../engine/room/overview'
import { LANGUAGE_INFO, LANGUAGES, type Language } from '../core/languages/languages'

// What the demo's pages and its server say to each other over HTTP.

export { LANGUAGE_INFO, LANGUAGES, LEVELS, SEAT_KINDS, type Language, type Level, type SeatKind }
export { MAX_NAME_LENGTH } from '../engine/room/names'

/** In one request. */
export const MAX_SUMMARIES = 24

export interface NewGame {
  language: Language
  seats: SeatKind[]
  level: Level
  /** By seat. A seat with none gets a name in the game's language. */
  names?: (string | null)[]
  /** The house rules by default. */
  rules?: Rules
}

export interface SeatLinks {
  url: string
  websocketUrl: string
}

export interface CreatedGame {
  id: string
  /** `null` where the computer sits. */
  seats: (SeatLinks | null)[]
  watchUrl: string
  invitationUrl: string
}

export interface TakenSeat {
  seat: number
  token: string
}

/** The game that follows a finished one. Each player's token opens their seat in it. */
export interface Rematch {
  id: string
  /** A seat of the finished game. */
  offeredBy: number
  /** Of the player in that seat. */
  name: string
}

/** How a rematch has been answered, by its own seats. */
export interface Offer {
  /** The people who have neither sat down at it nor declined. */
  unansweredBy: number[]
  declinedBy: number[]
  /** Everyone but the one who offered it has declined, so it has ended unplayed. */
  isCalledOff: boolean
}

interface SeatsAndRematch {
  /** By seat, the level of the computer that sits there. */
  computers: (Level | null)[]
  /** The seats that the invitation can still give. */
  freeSeats: number[]
  /** The seats that the host can free: taken, but with no move made. */
  freeableSeats: number[]
  /** How often the host has freed a seat. When it grows, a token that was good may be void. */
  timesFreed: number
  /** False while a seat has had no player. */
  allowsRematch: boolean
  rematch: Rematch | null
  /** `null` unless this game is itself a rematch. */
  offer: Offer | null
}

/** A game as one seat, or an observer, may see it. */
export interface GameView extends SeatsAndRematch {
  language: Language
  seats: SeatKind[]
  /** `null` in a game with no invitation, such as a rematch. */
  hostSeat: number | null
  /** The seats that are for the host's friends, taken or not. */
  invitedSeats: number[]
  /** Whether the request came with an invitation to this game. */
  isInvited: boolean
  wordList: string
  wordListSize: WordListSize
  /** The path of the club's own list, if that is the one in use. */
  wordsUrl: string | null
  tileSet: TileSet
  state: GameState
}

export interface GameSummary extends GameOverview, SeatsAndRematch {}

export interface ApiError {
  statusCode: number
  message: string
}

/** By the game's id. */
export type Summaries = Record<string, GameSummary | ApiError>

export function isSummary(answer: Summaries[string] | undefined): answer is GameSummary {
  return answer !== undefined && 'players' in answer
}

/** Everyone moves up a place, and the one who started goes last. */
export function seatInRematch(seat: number, seatCount: number): number {
  return (seat + seatCount - 1) % seatCount
}

/** A list by seat, in the order of the rematch's seats. */
export function inRematchOrder<Item>(bySeat: readonly Item[]): Item[] {
  return [...bySeat.slice(1), bySeat[0]!]
}

/** The addresses of a seat, or with no token those of an observer. */
export function linksTo(origin: string, id: string, token?: string): SeatLinks {
  const path = `/games/${id}${token === undefined ? '' : `?${new URLSearchParams({ token })}`}`
  return { url: origin + path, websocketUrl: `${origin.replace(/^http/, 'ws')}/ws${path}` }
}

export function invitationUrlOf(origin: string, id: string, invitation: string): string {
  return `${linksTo(origin, id).url}?${new URLSearchParams({ invitation })}`
}
