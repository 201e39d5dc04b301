// Asks an adviser for a position's best moves. All of it works with only `hasWord` and `bestMoves`.
import type { Adviser, AnalysedMove, Analysis, Effort, RatedMove } from '../../../../core/game/adviser'
import { withPlacements, type Board } from '../../../../core/game/board'
import type { TurnMove } from '../../../../core/game/move'
import { withoutTiles } from '../../../../core/game/tiles'
import {
  isSameMove,
  positionFor,
  wordsLaidBy,
  spentKey,
  tilesSpent,
  unknownWordsOf,
  type Advice,
  type Described,
  type PlayerPosition,
  type NamedMoveWithScore,
} from './advice'

const SUGGESTIONS = 5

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
  /** For moves that are given as the answer: none that forms an offensive word is listed, though `move` may. */
  omitsOffensive?: boolean
  effort?: Effort
  /** For a position that is not known well enough to be analysed. */
  isByEquity?: boolean
  signal?: AbortSignal
  /** `spent` is the share of the work that is done. */
  onProgress?: (ranking: Ranking, spent: number) => void
}

const isInoffensive = ({ isOffensive }: RatedMove): boolean => !isOffensive

function adviceOf(
  move: RatedMove & Partial<Advice>,
  rivals: readonly RatedMove[],
  { board, rack }: PlayerPosition,
): Advice {
  const rank = rivals.filter(({ equity }) => equity > move.equity).length + 1
  return { rank, leave: withoutTiles(rack, tilesSpent(move)), ...move, ...wordsLaidBy(board, move) }
}

/** The best `count` moves by equity. */
export async function listMoves(adviser: Adviser, before: PlayerPosition, count: number): Promise<Advice[]> {
  const moves = await adviser.bestMoves(positionFor(before), count)
  return moves.map((move) => adviceOf(move, moves, before))
}

async function bestAdvice(adviser: Adviser, before: PlayerPosition, omitsOffensive = false): Promise<Advice[]> {
  const position = positionFor(before)
  let moves = await adviser.bestMoves(position, SUGGESTIONS)
  if (omitsOffensive && !moves.every(isInoffensive))
    moves = (await adviser.bestMoves(position, Infinity)).filter(isInoffensive).slice(0, SUGGESTIONS)
  return moves.map((move) => adviceOf(move, moves, before))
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

function lineOf(board: Board, { placements, line = [] }: AnalysedMove): NamedMoveWithScore[] {
  let before = withPlacements(board, placements)
  return line.map((move) => {
    const named = { ...move, ...wordsLaidBy(before, move) }
    before = withPlacements(before, move.placements)
    return named
  })
}

/** `asked` is the move that the analysis had to include, with what else is known of it. */
function rankingOf(
  { method, isExact, moves }: Analysis,
  before: PlayerPosition,
  asked?: Described & Pick<Advice, 'rank' | 'unknownWords'>,
  omitsOffensive = false,
): Ranking {
  const included = asked && moves.find((move) => isSameMove(move, asked))
  // A word that the list lacks is rated, but never suggested.
  const legal = (omitsOffensive ? moves.filter(isInoffensive) : moves).filter(
    (move) => move !== included || !asked?.unknownWords?.length,
  )

  const advise = (move: AnalysedMove): Advice => {
    const ahead = moves.slice(0, moves.indexOf(move)).filter((other) => legal.includes(other))
    const better = ahead.filter(({ gain, winChance }) => gain !== move.gain || winChance !== move.winChance).length
    return {
      ...move,
      ...wordsLaidBy(before.board, move),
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
  { move, score, omitsOffensive }: RankingOptions,
): Promise<Ranking> {
  const best = await bestAdvice(adviser, before, omitsOffensive)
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
  if (!adviser.analyse || options.isByEquity) return rankByEquity(adviser, before, options)
  const { move, effort = 'quick', signal, onProgress } = options
  const position = positionFor(before)
  const asked =
    move &&
    (adviser.assess
      ? await adviser.assess(position, move)
      : { ...move, unknownWords: await unknownWordsOf(adviser, before.board, move) })
  if (asked === null) return { ...(await rankMoves(adviser, before, { ...options, move: undefined })), tried: null }

  signal?.throwIfAborted()
  const rank = (analysis: Analysis): Ranking => ({
    ...rankingOf(analysis, before, asked, options.omitsOffensive),
    effort,
  })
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
