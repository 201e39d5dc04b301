import type { Level } from '../choices'
import type { Random } from '../rules/random'
import type { Lexicon } from '../words/lexicon'
import { club } from './levels/club'
import { expert } from './levels/expert'
import { gentle } from './levels/gentle'
import { strong } from './levels/strong'
import type { Choice, Situation } from './situation'
import { thinkingAbout, type Thinking } from './thinking'

const STRATEGIES: Record<Level, (thinking: Thinking) => Choice> = {
  easy: gentle({ least: 5, most: 16 }),
  casual: gentle({ least: 12, most: 27 }),
  club,
  strong,
  expert,
}

/** The computer's move. It depends on nothing but its arguments. */
export function chooseMove(situation: Situation, level: Level, lexicon: Lexicon, random: Random): Choice {
  return STRATEGIES[level](thinkingAbout(situation, lexicon, random))
}
