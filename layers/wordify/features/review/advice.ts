// A position as an adviser takes it, and a move as the view shows it.
import type {
  Adviser,
  AdviserPosition,
  AnalysedMove,
  Analysis,
  AnalysisPosition,
  RatedMove,
} from '../../../../core/game/adviser'
import { positionOf, squareAt, withPlacements, type Board } from '../../../../core/game/board'
import { playOf, type ClientGame, type Play } from '../../../../core/game/game'
import { keyOf, letterOf } from '../../../../core/game/tiles'
import type { Tile } from '../../../../core/game/types'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { wordsOf } from '../../../../core/records/recordGame'

type Standing = Pick<AnalysisPosition, 'lead' | 'players'>

/** What a player has before them. */
export type PlayerPosition = Pick<ClientGame, 'board' | 'rack' | 'tilesRemaining' | 'rules'> &
  Standing & { scorelessTurns: number }

/** A move, with what is needed to name it. */
export interface NamedMove extends Omit<RatedMove, 'score' | 'equity'> {
  play?: Play
  /** The main word first. */
  words: string[]
  /** The main word's tiles. */
  spelling?: Tile[]
}

export type NamedMoveWithScore = NamedMove & Pick<RatedMove, 'score'>

/** It has `gain` and `winChance` when it comes from the analysis of a game for two. */
export interface Advice extends NamedMove, RatedMove, Partial<Pick<AnalysedMove, 'gain' | 'winChance'>> {
  leave: Tile[]
  /** From 1. Equal moves share a rank. A search gives none to a move outside its best. */
  rank?: number
  /** How its `gain` was found. */
  method?: Analysis['method']
  /** In an endgame, the moves that follow, to the end. */
  line?: NamedMoveWithScore[]
  /** Its words that the adviser's list lacks. */
  unknownWords?: string[]
}

export type Described = Pick<RatedMove, 'type' | 'exchanged'> & Partial<Pick<Play, 'placements'>>

/** An adviser that does not name its tiles is trusted with any set that we know. */
export function knowsTiles({ tileSet, tileValues }: Adviser, { counts, alphabet, values }: KnownTiles): boolean {
  const known = tileSet?.values ?? tileValues ?? values
  return !!counts && alphabet.every((letter) => known[letter] === values[letter])
}

/** `seats` are those still playing. */
export function standingOf(scores: readonly number[], seat: number, seats = [...scores.keys()]): Standing {
  const others = scores.filter((_, other) => other !== seat && seats.includes(other))
  return { lead: scores[seat]! - Math.max(...others), players: others.length + 1 }
}

export function positionFor({ board, rack, tilesRemaining, rules, scorelessTurns }: PlayerPosition): AdviserPosition {
  const placedTiles = board.flatMap((tile, square) => (tile ? { position: positionOf(square), tile } : []))
  return { placedTiles, rack, tilesRemaining, rules, scorelessTurns }
}

export function tilesSpent({ exchanged, placements = [] }: Described): readonly Tile[] {
  return exchanged ?? placements.map(({ tile }) => tile)
}

export const spentKey = (move: Described): string => `${tilesSpent(move).map(keyOf).sort()}`

export function isSameMove(a: Described, b: Described): boolean {
  const laidKey = ({ placements = [] }: Described): string =>
    `${placements.map(({ pos, tile }) => squareAt(pos) + tile.type + letterOf(tile)).sort()}`
  return a.type === b.type && laidKey(a) === laidKey(b) && (!a.exchanged || !b.exchanged || spentKey(a) === spentKey(b))
}

/** The place of a move that comes behind all of `best`, from its `rank` by equity among every move. */
export function rankAfter(best: readonly Advice[], { rank = 1, equity }: Pick<Advice, 'rank' | 'equity'>): number {
  return rank + best.filter((move) => move.equity <= equity).length
}

export function wordsLaidBy(board: Board, { placements = [] }: Described): Pick<Advice, 'play' | 'words' | 'spelling'> {
  const after = withPlacements(board, placements)
  const play = playOf(after, { placements, words: [] })
  return { play, words: play ? wordsOf(play, after) : [], spelling: play?.squares.map((square) => after[square]!) }
}

export async function unknownWordsOf(adviser: Adviser, board: Board, move: Described): Promise<string[]> {
  const { words } = wordsLaidBy(board, move)
  const isListed = await Promise.all(words.map((word) => adviser.hasWord(word)))
  return words.filter((_, at) => !isListed[at])
}
