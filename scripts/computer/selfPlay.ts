import type { TurnMove } from '../../core/game/move'
import { HOUSE_RULES, type Rules } from '../../core/game/rules'
import { situationOf, type SeatSituation } from '../../engine/computer/situation'
import { bagWithReturned, shuffledBag, tileOf } from '../../engine/rules/bag'
import { seededRandom, type Random } from '../../engine/rules/random'
import { deal, seatToMove, type Match } from '../../engine/rules/match'
import { makeMove } from '../../engine/rules/referee'
import type { Lexicon } from '../../engine/words/lexicon'

export type MoveChooser = (situation: SeatSituation, random: Random) => TurnMove

export interface PlayedTurn {
  seat: number
  situation: SeatSituation
  choice: TurnMove
  before: Match
  after: Match
}

/** Learning takes its seeds from here up, and tests and measurements from below. */
export const FIRST_LEARNING_SEED = 1_000_000

/** Each turn of a game, as the referee allowed it. The seed decides the bag. */
export function* playGame(
  players: readonly MoveChooser[],
  lexicon: Lexicon,
  seed: number,
  rules: Rules = HOUSE_RULES,
): Generator<PlayedTurn> {
  const random = seededRandom(seed)
  const { tileSet } = lexicon
  const bag = shuffledBag(tileSet, random).map((key) => tileOf(tileSet, key))
  for (let before = deal(bag, players.length, rules); !before.endBonuses;) {
    const seat = seatToMove(before)
    const situation = situationOf(before, seat)
    const choice = players[seat]!(situation, random)
    const after = makeMove(before, seat, choice, lexicon, (left, returned) => bagWithReturned(left, returned, random))
    yield { seat, situation, choice, before, after }
    before = after
  }
}
