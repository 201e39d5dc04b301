// An endgame's line as a score sheet would have it.
import { endBonuses } from '../../../../core/game/ending'
import type { Rules } from '../../../../core/game/rules'
import { sum } from '../../../../core/game/scoring'
import { tileOfKey, withoutTiles } from '../../../../core/game/tiles'
import type { Tile } from '../../../../core/game/types'
import { countUnseen } from '../../../../core/game/unseen'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { tilesSpent, type Advice, type NamedMoveWithScore, type PlayerPosition } from './advice'

/** Where a line begins. Each list has the mover first, and a `player` is a place in them. */
export interface LineStart {
  racks: readonly (readonly Tile[])[]
  scores: readonly number[]
  rules: Rules
}

export interface ScoredLine {
  /** `rack` is the one that the move is made from. */
  turns: { move: NamedMoveWithScore; player: number; rack: readonly Tile[] }[]
  /** What the `tiles` that are left gain or cost. */
  adjustments: { type: 'endBonus' | 'endPenalty'; player: number; tiles: readonly Tile[]; points: number }[]
  finalScores: number[]
}

/** `score` is the mover's. With the bag empty, the other player holds every unseen tile. */
export function lineStartOf(
  { board, rack, rules, lead }: PlayerPosition,
  score: number,
  tileSet: KnownTiles,
): LineStart {
  const unseen = countUnseen(board, rack, tileSet.counts ?? {}).flatMap(({ letter, count }) =>
    Array.from({ length: count }, () => tileOfKey(letter, tileSet)),
  )
  return { racks: [rack, unseen], scores: [score, score - (lead ?? 0)], rules }
}

export function scoreLine(start: LineStart, first: Advice): ScoredLine {
  const racks = [...start.racks]
  const turns = [first, ...(first.line ?? [])].map((move, at) => {
    const player = at % racks.length
    const rack = racks[player]!
    racks[player] = withoutTiles(rack, tilesSpent(move))
    return { move, player, rack }
  })
  const last = turns.at(-1)!.player
  const wentOut = racks[last]!.length ? null : last
  const bonuses = endBonuses(racks, wentOut, start.rules)
  const adjustments = bonuses.map((points, player): ScoredLine['adjustments'][number] =>
    player === wentOut
      ? { type: 'endBonus', player, tiles: racks.flat(), points }
      : { type: 'endPenalty', player, tiles: racks[player]!, points },
  )
  const scoredBy = (seat: number): number => sum(turns.map(({ player, move }) => (player === seat ? move.score : 0)))
  return {
    turns,
    adjustments: adjustments.filter(({ points }) => points).sort((a, b) => b.points - a.points),
    finalScores: start.scores.map((score, player) => score + scoredBy(player) + bonuses[player]!),
  }
}
