import { EMPTY_BOARD, runThrough, squareAt, withoutPlacements, withPlacements, type Board, type Square } from './board'
import { hasChallenges, type Rules } from './rules'
import { letterOf, RACK_SIZE } from './tiles'
import { isResignation, seatToMoveAfter, takesTurn } from './turnOrder'
import type { Direction, MoveSummary, Placement, PlayerClock, PlayerSummary, Tile, WordScore } from './types'

/** A player's place in the turn order, from 0. */
export type Seat = number

export interface Standing {
  score: number
  endBonus: number | null
}

export interface Player extends Standing, Pick<PlayerSummary, 'avatar' | 'detail' | 'href' | 'clock'> {
  name: string
  connected: boolean
  lastSeen: number | null
}

/** Where a board move went. `squares` is its main word, with the tiles that it played through. */
export interface Play {
  placements: readonly Placement[]
  direction: Direction
  squares: readonly Square[]
}

/** What only the mover's client saw. */
export interface PrivateRecord {
  rack: readonly Tile[]
  exchanged?: readonly Tile[]
}

/** A move in the history, with what came of it. */
export interface PastMove {
  type: MoveSummary['type']
  seat: Seat
  score: number
  words: readonly WordScore[]
  /** Absent when the move is known only from a `GameState`. */
  play?: Play
  own?: PrivateRecord
  /** How many tiles an exchange was of, where that is known. */
  count?: number
  /** Of a play that is challenged off, those that were not good. */
  unknownWords?: readonly string[]
  /** In the bag after it, where the server said. */
  tilesRemaining?: number
}

/** A move as a server keeps it, with how it left the game. `own` is for the record alone, as it shows a rack. */
export interface ScoredMove extends PastMove {
  /** By seat, without end bonuses. */
  scores: readonly number[]
  tilesRemaining: number
}

export interface ClientGame {
  mySeat: Seat | null
  toMove: Seat
  players: readonly Player[]
  moves: readonly PastMove[]
  rules: Rules
  /** The server has not said what its rules are, so the view holds the player to none of `rules`. */
  areRulesAssumed?: boolean
  board: Board
  rack: readonly Tile[]
  tilesRemaining: number
  ended: boolean
  /** As the server gave it, if it did. */
  canChallenge?: boolean
  /** The game ends once the player to move has challenged the last play or accepted it. */
  lastPlayWentOut?: boolean
  /** As the host gave them. */
  winners?: readonly Seat[]
  /** Tells one game from the next, where several are played under one `gameId`. */
  dealtAt?: number
}

/** A game's course and tiles, without who is present or whose turn it is: all that counting and recording need. */
export interface GameSoFar extends Pick<
  ClientGame,
  'mySeat' | 'moves' | 'board' | 'rack' | 'tilesRemaining' | 'ended' | 'rules'
> {
  players: readonly Standing[]
}

export interface MoveEvent {
  /** The move's place in the history, from 0. */
  index: number
  type: PastMove['type']
  /** Whose row it is. By default, whoever's turn it was. */
  seat?: Seat
  placements: readonly Placement[]
  words: readonly WordScore[]
  /** `null` when it must be worked out from the standings. */
  score: number | null
  standings?: readonly Standing[]
  count?: number
  unknownWords?: readonly string[]
  /** By seat, after the move. */
  clocks?: readonly PlayerClock[]
  tilesRemaining?: number
  /** `null` when this move ends the game. */
  nextSeat: Seat | null
}

/** The whole game, as a connection opens. */
export interface Snapshot extends Pick<
  ClientGame,
  'mySeat' | 'toMove' | 'players' | 'rack' | 'tilesRemaining' | 'dealtAt'
> {
  moves: readonly MoveEvent[]
  /** The owner's server sends none. */
  rules?: Rules
  /** Said only of a game with challenges or clocks, which may end without a move. */
  ended?: boolean
  lastPlayWentOut?: boolean
}

/** How a move stands to the game that the client knows. */
export function fitOf(game: ClientGame, event: MoveEvent): 'next' | 'repeat' | 'gap' | 'impossible' {
  const seats = game.players.length
  if (Math.max(event.nextSeat ?? 0, event.seat ?? 0) >= seats || (event.standings?.length ?? seats) !== seats)
    return 'impossible'
  if (game.ended) return 'repeat'
  if (event.index < game.moves.length) return event.nextSeat === null ? 'gap' : 'repeat'
  if (event.index > game.moves.length) return 'gap'
  return event.placements.some(({ pos }) => game.board[squareAt(pos)]) ? 'impossible' : 'next'
}

/** `board` holds the move's tiles. */
export function playOf(board: Board, { placements, words }: Pick<MoveEvent, 'placements' | 'words'>): Play | undefined {
  const [first, second] = placements
  if (!first) return undefined
  const along = (direction: Direction): Square[] => runThrough(board, squareAt(first.pos), direction)
  const spelling = (squares: Square[]): string => squares.map((square) => letterOf(board[square]!)).join('')
  // A lone tile lies along whichever line holds its main word.
  const isDown = second
    ? first.pos.x === second.pos.x
    : along('across').length === 1 || spelling(along('down')) === words[0]?.word
  const direction = isDown ? 'down' : 'across'
  return { placements, direction, squares: along(direction) }
}

export function applyMove(game: ClientGame, event: MoveEvent, own?: PrivateRecord): ClientGame {
  const { type, words, tilesRemaining, count, unknownWords } = event
  const seat = event.seat ?? seatToMoveAfter(game.moves, game.players.length)
  const laid = event.placements.length ? withPlacements(game.board, event.placements) : game.board
  const board = type === 'challengedOff' ? withoutPlacements(laid, game.moves.at(-1)?.play?.placements ?? []) : laid
  const players = game.players.map((player, at) => ({
    ...player,
    ...event.standings?.[at],
    ...(event.clocks && { clock: event.clocks[at] }),
  }))
  const mover = players[seat]!
  const score = event.score ?? mover.score - game.players[seat]!.score - (mover.endBonus ?? 0)
  return {
    ...game,
    board,
    players,
    moves: [
      ...game.moves,
      { type, seat, score, words, play: playOf(board, event), own, tilesRemaining, count, unknownWords },
    ],
    canChallenge: undefined,
    rack: isResignation(event) && seat === game.mySeat && event.nextSeat !== null ? [] : game.rack,
    toMove: event.nextSeat ?? game.toMove,
    tilesRemaining: tilesRemaining ?? game.tilesRemaining,
    ended: event.nextSeat === null,
  }
}

/** Folds a snapshot's moves from an empty board. */
export function applySnapshot(
  known: ClientGame,
  { moves, rules, ended, lastPlayWentOut, ...now }: Snapshot,
): ClientGame {
  const start: ClientGame = {
    ...known,
    ...(rules && { rules, areRulesAssumed: false }),
    players: now.players.map((player) => ({ ...player, score: 0, endBonus: null })),
    moves: [],
    board: EMPTY_BOARD,
    ended: false,
    winners: undefined,
  }
  const folded = moves.reduce((game, event) => (fitOf(game, event) === 'repeat' ? game : applyMove(game, event)), start)
  // Frames have no pictures or links, so those that the host's state gave stay with their players.
  const players = now.players.map((player) => ({
    ...known.players.find(({ name }) => name === player.name),
    ...player,
  }))
  return { ...folded, ...now, players, ended: ended || folded.ended, canChallenge: undefined, lastPlayWentOut }
}

/** Whether another game has taken the place of `before`, at the same table. */
export function isNextGame(before: ClientGame, next: ClientGame): boolean {
  if (before.dealtAt && next.dealtAt) return before.dealtAt !== next.dealtAt
  return before.ended && next.moves.length < before.moves.length
}

export function isMyTurn(game: ClientGame): boolean {
  return !game.ended && game.toMove === game.mySeat
}

export function countOwnMoves(game: ClientGame): number {
  return game.moves.filter((move) => move.seat === game.mySeat && (takesTurn(move) || isResignation(move))).length
}

/** Whether the player to move may challenge the last play. Only the row that ends the history can be challenged. */
export function isLastPlayOpen({ rules, moves, ended }: Pick<ClientGame, 'rules' | 'moves' | 'ended'>): boolean {
  return hasChallenges(rules) && !ended && moves.at(-1)?.type === 'boardMove'
}

export function canChallenge(game: ClientGame): boolean {
  return isMyTurn(game) && (game.canChallenge ?? isLastPlayOpen(game))
}

export function usedWholeRack({ play, score, words }: PastMove): boolean {
  if (play) return play.placements.length === RACK_SIZE
  // Without placements, only the bonus gives it away, as nothing else adds to the words' scores.
  return words.length > 0 && score > words.reduce((sum, word) => sum + word.score, 0)
}

export function summaryOf({ type, seat, score, words, play, count, unknownWords = [] }: PastMove): MoveSummary {
  if (type === 'exchange' && count) return { type, count }
  if (type === 'resign' || type === 'lostChallenge' || type === 'timeOut') return { type, player: seat }
  if (type === 'challengeBonus' || type === 'timePenalty') return { type, player: seat, score }
  if (type === 'challengedOff') return { type, player: seat, score, words: [...unknownWords] }
  if (type !== 'boardMove') return { type }
  const summary = { type, overallScore: score, wordsMade: words.map((word) => ({ ...word })) }
  if (!play) return summary
  return { ...summary, placements: play.placements.map(({ pos, tile }) => ({ pos: { ...pos }, tile: { ...tile } })) }
}
