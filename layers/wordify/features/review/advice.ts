// What the view asks an adviser about one position. All of it works with only `hasWord` and `bestMoves`.
import type { Adviser, AdviserPosition, RatedMove } from '../../../../core/game/adviser'
import type { Move } from '../../../../core/game/move'
import { positionOf, squareAt, withPlacements, type Board } from '../../../../core/game/board'
import { playOf, type Game, type Play } from '../../../../core/game/game'
import { wordsOf } from '../../../../core/records/recordGame'
import { keyOf, letterOf, withoutTiles } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { Tile } from '../../../../core/game/types'

/** What a player has before them. */
export type PlayerPosition = Pick<Game, 'board' | 'rack' | 'tilesRemaining'>

/** A move, with what is needed to name it. */
export interface NamedMove extends Omit<RatedMove, 'score' | 'equity'> {
  play?: Play
  /** The main word first. */
  words: string[]
}

export interface Advice extends NamedMove, RatedMove {
  leave: Tile[]
  /** From 1. Moves of equal equity share a rank. */
  rank: number
  /** Its words that the adviser's list lacks. */
  unknownWords?: string[]
}

type Described = Pick<RatedMove, 'type' | 'exchanged'> & Partial<Pick<Play, 'placements'>>

/** An adviser that does not name its tiles is trusted with any set that we know. */
export function knowsTiles({ tileValues }: Adviser, { counts, alphabet, values }: KnownTiles): boolean {
  return !!counts && alphabet.every((letter) => (tileValues ?? values)[letter] === values[letter])
}

function positionFor({ board, rack, tilesRemaining }: PlayerPosition): AdviserPosition {
  const placedTiles = board.flatMap((tile, square) => (tile ? { position: positionOf(square), tile } : []))
  return { placedTiles, rack, tilesRemaining }
}

function tilesSpent({ exchanged, placements = [] }: Described): readonly Tile[] {
  return exchanged ?? placements.map(({ tile }) => tile)
}

const spentKey = (move: Described): string => `${tilesSpent(move).map(keyOf).sort()}`

export function isSameMove(a: Described, b: Described): boolean {
  const laidKey = ({ placements = [] }: Described): string =>
    `${placements.map(({ pos, tile }) => squareAt(pos) + tile.type + letterOf(tile)).sort()}`
  return a.type === b.type && laidKey(a) === laidKey(b) && (!a.exchanged || !b.exchanged || spentKey(a) === spentKey(b))
}

function spelt(board: Board, { placements = [] }: Described): Pick<Advice, 'play' | 'words'> {
  const after = withPlacements(board, placements)
  const play = playOf(after, { placements, words: [] })
  return { play, words: play ? wordsOf(play, after) : [] }
}

function adviceOf(
  move: RatedMove & Partial<Advice>,
  rivals: readonly RatedMove[],
  { board, rack }: PlayerPosition,
): Advice {
  const rank = rivals.filter(({ equity }) => equity > move.equity).length + 1
  return { rank, leave: withoutTiles(rack, tilesSpent(move)), ...move, ...spelt(board, move) }
}

export async function bestAdvice(adviser: Adviser, before: PlayerPosition, count: number): Promise<Advice[]> {
  const moves = await adviser.bestMoves(positionFor(before), count)
  return moves.map((move) => adviceOf(move, moves, before))
}

export async function unknownWordsOf(adviser: Adviser, board: Board, move: Described): Promise<string[]> {
  const { words } = spelt(board, move)
  const isListed = await Promise.all(words.map((word) => adviser.hasWord(word)))
  return words.filter((_, at) => !isListed[at])
}

/**
 * Rates a move whatever it spells: `null` if it cannot be made. An adviser with no `assess` rates only legal moves, so
 * with a word that it lacks the move keeps the given `score`, and its leave is worth what it is after any other move.
 */
export async function rateMove(
  adviser: Adviser,
  before: PlayerPosition,
  move: Move,
  score = 0,
): Promise<Advice | null> {
  const position = positionFor(before)
  if (adviser.assess) {
    const assessed = await adviser.assess(position, move)
    return assessed && adviceOf(assessed, [], before)
  }
  const all = await adviser.bestMoves(position, Infinity)
  const legal = all.find((other) => isSameMove(other, move))
  if (legal) return adviceOf(legal, all, before)

  const unknownWords = await unknownWordsOf(adviser, before.board, move)
  const alike = all.find((other) => spentKey(other) === spentKey(move))
  const equity = score + (alike ? alike.equity - alike.score : 0)
  const rated = { placements: [], ...move, score, equity, unknownWords } as Advice
  return unknownWords.length || move.type === 'pass' ? adviceOf(rated, all, before) : null
}
