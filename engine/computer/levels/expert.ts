import { countBits, ORDINARY } from '../../words/graph'
import { worthOfKeeping } from '../equity'
import { exchangesOf, tilesIn } from '../hand'
import type { Choice } from '../situation'
import { bestPlay, playing, type Thinking } from '../thinking'

export function expert(thinking: Thinking): Choice {
  const { hand, exchangeable } = thinking
  const worthOf = worthOfKeeping(thinking)
  const best = bestPlay(thinking, ORDINARY, ({ score, kept }) => score + worthOf(kept))
  const [kept] = exchangesOf(hand)
    .filter((kept) => countBits(hand.all ^ kept) <= exchangeable)
    .sort((a, b) => worthOf(b) - worthOf(a))
  if (kept !== undefined && worthOf(kept) > (best?.merit ?? -Infinity))
    return { type: 'exchange', tiles: tilesIn(hand, hand.all ^ kept) }
  return best ? playing(best.play, thinking) : { type: 'pass' }
}
