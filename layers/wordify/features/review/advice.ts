// What the view asks an adviser about one position. All of it works with only `hasWord` and `bestMoves`.
import type {
  Adviser,
  AdviserPosition,
  AnalysedMove,
  Analysis,
  AnalysisPosition,
  Effort,
  RatedMove,
} from '../../../../core/game/adviser'
import type { TurnMove } from '../../../../core/game/move'
import { positionOf, squareAt, withPlacements, type Board } from '../../../../core/game/board'
import { playOf, type Game, type Play } from '../../../../core/game/game'
import { wordsOf } from '../../../../core/records/recordGame'
import { keyOf, letterOf, withoutTiles } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { Tile } from '../../../../core/game/types'

const SUGGESTIONS = 5
/** Chances to win that differ by less are taken as equal. */
const LEAST_CHANCE = 0.005

type Standing = Pick<AnalysisPosition, 'lead' | 'players'>

/** What a player has before them. */
export type PlayerPosition = Pick<Game, 'board' | 'rack' | 'tilesRemaining'> & Standing

/** A move, with what is needed to name it. */
export interface NamedMove extends Omit<RatedMove, 'score' | 'equity'> {
  play?: Play
  /** The main word first. */
  words: string[]
  /** The main word's tiles. */
  spelling?: Tile[]
}

export type ScoredMove = NamedMove & Pick<RatedMove, 'score'>

/** It has `gain` and `winChance` when it comes from the analysis of a game for two. */
export interface Advice extends NamedMove, RatedMove, Partial<Pick<AnalysedMove, 'gain' | 'winChance'>> {
  leave: Tile[]
  /** From 1. Equal moves share a rank. A search gives none to a move outside its best. */
  rank?: number
  /** How its `gain` was found. */
  method?: Analysis['method']
  /** In an endgame, the moves that follow, to the end. */
  line?: ScoredMove[]
  /** Its words that the adviser's list lacks. */
  unknownWords?: string[]
}

/** An adviser's answer about a position. */
export interface Ranking {
  /** The best first. */
  best: Advice[]
  /** The `move` that was asked about, as one of `best` if it is among them. `null` if it cannot be made. */
  tried?: Advice | null
  /** Absent when the answer is not from `analyse`. */
  method?: Analysis['method']
  isExact?: boolean
  effort?: Effort
}

export interface RankingOptions {
  /** A move to rate beside the best, whatever it spells. */
  move?: TurnMove
  /** Its score, for when the adviser cannot tell. */
  score?: number
  effort?: Effort
  signal?: AbortSignal
  /** `spent` is the share of the work that is done. */
  onProgress?: (ranking: Ranking, spent: number) => void
}

/** What a move gives up against the best. */
export interface Cost {
  /** In points, to a tenth. */
  loss: number
  /** Of winning, from 0 to 1. */
  chanceLost: number
  isMiss: boolean
}

type Described = Pick<RatedMove, 'type' | 'exchanged'> & Partial<Pick<Play, 'placements'>>

/** An adviser that does not name its tiles is trusted with any set that we know. */
export function knowsTiles({ tileValues }: Adviser, { counts, alphabet, values }: KnownTiles): boolean {
  return !!counts && alphabet.every((letter) => (tileValues ?? values)[letter] === values[letter])
}

/** `seats` are those still playing. */
export function standingOf(scores: readonly number[], seat: number, seats = [...scores.keys()]): Standing {
  const others = scores.filter((_, other) => other !== seat && seats.includes(other))
  return { lead: scores[seat]! - Math.max(...others), players: others.length + 1 }
}

export function positionFor({ board, rack, tilesRemaining }: PlayerPosition): AdviserPosition {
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

function spelt(board: Board, { placements = [] }: Described): Pick<Advice, 'play' | 'words' | 'spelling'> {
  const after = withPlacements(board, placements)
  const play = playOf(after, { placements, words: [] })
  return { play, words: play ? wordsOf(play, after) : [], spelling: play?.squares.map((square) => after[square]!) }
}

function adviceOf(
  move: RatedMove & Partial<Advice>,
  rivals: readonly RatedMove[],
  { board, rack }: PlayerPosition,
): Advice {
  const rank = rivals.filter(({ equity }) => equity > move.equity).length + 1
  return { rank, leave: withoutTiles(rack, tilesSpent(move)), ...move, ...spelt(board, move) }
}

async function bestAdvice(adviser: Adviser, before: PlayerPosition): Promise<Advice[]> {
  const moves = await adviser.bestMoves(positionFor(before), SUGGESTIONS)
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
async function rateMove(adviser: Adviser, before: PlayerPosition, move: TurnMove, score = 0): Promise<Advice | null> {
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

function lineOf(board: Board, { placements, line = [] }: AnalysedMove): ScoredMove[] {
  let before = withPlacements(board, placements)
  return line.map((move) => {
    const named = { ...move, ...spelt(before, move) }
    before = withPlacements(before, move.placements)
    return named
  })
}

/** `asked` is the move that the analysis had to include, with what else is known of it. */
function rankingOf(
  { method, isExact, moves }: Analysis,
  before: PlayerPosition,
  asked?: Described & Pick<Advice, 'rank' | 'unknownWords'>,
): Ranking {
  const included = asked && moves.find((move) => isSameMove(move, asked))
  // A word that the list lacks is rated, but never suggested.
  const legal = moves.filter((move) => move !== included || !asked?.unknownWords?.length)

  const advise = (move: AnalysedMove): Advice => {
    const ahead = moves.slice(0, moves.indexOf(move)).filter((other) => legal.includes(other))
    const better = ahead.filter(({ gain, winChance }) => gain !== move.gain || winChance !== move.winChance).length
    return {
      ...move,
      ...spelt(before.board, move),
      ...((before.players ?? 2) > 2 && { gain: undefined, winChance: undefined }),
      rank: better < SUGGESTIONS ? better + 1 : method === 'equity' ? asked?.rank : undefined,
      method,
      line: move.line && lineOf(before.board, move),
    }
  }
  const best = legal.slice(0, SUGGESTIONS).map(advise)
  const tried = included && (best[legal.indexOf(included)] ?? { ...advise(included), unknownWords: asked.unknownWords })
  return { best, tried, method, isExact }
}

async function rankByEquity(
  adviser: Adviser,
  before: PlayerPosition,
  { move, score }: RankingOptions,
): Promise<Ranking> {
  const best = await bestAdvice(adviser, before)
  const tried =
    move && (best.find((other) => isSameMove(other, move)) ?? (await rateMove(adviser, before, move, score)))
  return { best, tried }
}

/** The best five moves: from `analyse` where the adviser has it, and otherwise by equity. */
export async function rankMoves(
  adviser: Adviser,
  before: PlayerPosition,
  options: RankingOptions = {},
): Promise<Ranking> {
  if (!adviser.analyse) return rankByEquity(adviser, before, options)
  const { move, effort = 'quick', signal, onProgress } = options
  const position = positionFor(before)
  const asked =
    move &&
    (adviser.assess
      ? await adviser.assess(position, move)
      : { ...move, unknownWords: await unknownWordsOf(adviser, before.board, move) })
  if (asked === null) return { best: [], tried: null }

  signal?.throwIfAborted()
  const rank = (analysis: Analysis): Ranking => ({ ...rankingOf(analysis, before, asked), effort })
  const ranking = rank(
    await adviser.analyse(
      { ...position, lead: before.lead ?? 0, players: before.players ?? 2 },
      {
        effort,
        signal,
        including: move ? [move] : [],
        onProgress: onProgress && ((analysis, spent) => onProgress(rank(analysis), spent)),
      },
    ),
  )
  // An adviser may leave out a move that is not legal.
  return move && !ranking.tried ? rankByEquity(adviser, before, options) : ranking
}

/** A move that makes a win surer costs nothing, whatever points it gives up. Nor does one that beats the list's best. */
export function costOf(move: Advice, [best = move]: readonly Advice[]): Cost {
  const isAnalysed = move.gain !== undefined && best.gain !== undefined
  const points = isAnalysed ? best.gain! - move.gain! : best.equity - move.equity
  const chance = isAnalysed ? best.winChance! - move.winChance! : 0
  const loss = chance < 0 ? 0 : Math.max(0, Math.round(points * 10) / 10)
  const chanceLost = chance < LEAST_CHANCE ? 0 : chance
  return { loss, chanceLost, isMiss: loss > 0 || chanceLost > 0 }
}
