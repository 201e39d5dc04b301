import { candidateAt } from '../../core/draft'
import { letterOf } from '../../core/tiles'
import type { KnownTiles } from '../../core/tileSets'
import type { Cursor } from '../../core/typing'
import type { Hand } from '../useHand'

export interface Typist {
  /** The letters that a key can mean. */
  letters(): string[]
  type(cursor: Cursor, letter: string, wantsBlank: boolean): void
  takeBack(): void
}

/** Laying tiles from the keyboard. */
export function useTyping(hand: Hand, tiles: () => KnownTiles): Typist {
  const { draft } = hand
  return {
    letters: () => [...tiles().alphabet, ...draft.rack.map(({ tile }) => letterOf(tile))],
    type: (cursor, letter, wantsBlank) => hand.pointAt(draft.type(cursor, { letter, wantsBlank }, tiles().alphabet)),
    takeBack() {
      if (hand.cursor.value) return hand.pointAt(draft.backspace(hand.cursor.value))
      const taken = candidateAt(draft.tiles, hand.activeSquare.value) ?? draft.candidates.at(-1)
      if (taken) draft.recall(taken.id)
    },
  }
}
