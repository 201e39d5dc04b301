import type { TurnMove } from '../../core/game/move'
import type { Level } from '../choices'
import type { Random } from '../rules/random'
import type { Lexicon } from '../words/lexicon'
import { advanced, club } from './levels/club'
import { expert } from './levels/expert'
import { gentle } from './levels/gentle'
import { mindingTheEnd } from './levels/mindingTheEnd'
import { strong } from './levels/strong'
import type { SeatSituation } from './situation'
import { searchContextOf, type SearchContext } from './searchContext'

const STRATEGIES: Record<Level, (context: SearchContext) => TurnMove> = {
  easy: gentle({ least: 5, most: 16 }),
  casual: gentle({ least: 12, most: 27 }),
  club: (context) => mindingTheEnd(club(context), context),
  advanced: (context) => mindingTheEnd(advanced(context), context),
  strong: (context) => mindingTheEnd(strong(context), context),
  expert,
}

/** The computer's move. It depends on nothing but its arguments. */
export function chooseMove(situation: SeatSituation, level: Level, lexicon: Lexicon, random: Random): TurnMove {
  return STRATEGIES[level](searchContextOf(situation, lexicon, random))
}
