import { RACK_SIZE } from '../../../layers/wordify/core/tiles'
import { countBits, ORDINARY } from '../../words/graph'
import { planEndgame } from '../endgame'
import { unseenTiles, worthOfKeeping } from '../equity'
import { exchangesOf, tilesIn } from '../hand'
import type { LeaveWeights } from '../leaves'
import type { Choice } from '../situation'
import { bestPlay, playing, type Thinking } from '../thinking'

/** The move or exchange of greatest equity. */
export function byEquity(thinking: Thinking, weights?: LeaveWeights): Choice {
  const { hand, exchangeable } = thinking
  const worthOf = worthOfKeeping(thinking, weights)
  const best = bestPlay(thinking, ORDINARY, ({ score, kept }) => score + worthOf(kept))
  const [kept] = exchangesOf(hand)
    .filter((kept) => countBits(hand.all ^ kept) <= exchangeable)
    .sort((a, b) => worthOf(b) - worthOf(a))
  if (kept !== undefined && worthOf(kept) > (best?.merit ?? -Infinity)) {
    return { type: 'exchange', tiles: tilesIn(hand, hand.all ^ kept) }
  }
  return best ? playing(best.play, thinking) : { type: 'pass' }
}

export function expert(thinking: Thinking): Choice {
  const theirRack = thinking.isBagEmpty && thinking.players === 2 ? unseenTiles(thinking) : []
  if (theirRack.length === 0 || theirRack.length > RACK_SIZE) return byEquity(thinking)
  const { play } = planEndgame(thinking, theirRack)
  return play ? playing(play, thinking) : { type: 'pass' }
}
