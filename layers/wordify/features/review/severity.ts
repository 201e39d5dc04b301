import { costOf } from './cost'
import type { Judgement } from './verdict'

/** The chance to win that a miss must give up to be of each severity. */
const LEAST_CHANCE_LOST = { costly: 0.02, grave: 0.05 }

/** What a turn did to the game, which sets its colour. */
export type Severity = 'best' | 'harmless' | 'costly' | 'grave'

/** It goes by the chance to win where there is one. A play that was challenged off counts as the pass that it became. */
export function severityOf({ ranking, verdict, noVerdict }: Judgement): Severity | undefined {
  if (!ranking?.tried || noVerdict === 'phony') return undefined
  if (verdict?.grade === 'foundBest') return 'best'
  const worst = verdict?.grade === 'smallMiss' ? 'costly' : 'grave'
  if (ranking.tried.winChance === undefined) return worst
  const { chanceLost } = costOf(ranking.tried, ranking.best)
  if (chanceLost < LEAST_CHANCE_LOST.costly) return 'harmless'
  return chanceLost < LEAST_CHANCE_LOST.grave ? 'costly' : worst
}
