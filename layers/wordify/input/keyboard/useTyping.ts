import { useTimeoutFn } from '@vueuse/core'
import { candidateAt } from '../../stores/draftTiles'
import { letterOf } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { halfTypedLetter } from '../../stores/typing'
import { squareOf } from '../pointer/dropZones'
import type { Hand } from '../useHand'
import type { Alphabet } from './keys'

/** Keys that follow each other within this time are one word. */
const WORD_PAUSE = 900

export interface Typist {
  /** The letters that a key can mean. */
  letters(): Alphabet
  type(letter: string, wantsBlank: boolean): void
  takeBack(): void
}

/** Laying tiles from the keyboard. */
export function useTyping(hand: Hand, tiles: () => KnownTiles): Typist {
  const { draft } = hand
  /** The arrow as it was when a word turned out to begin with a letter that is not there. */
  let stuckAt: Hand['cursor']['value'] = null

  // C with no H after it is a C, and the rack has none.
  const pause = useTimeoutFn(
    () => {
      stuckAt = null
      const letter = halfTypedLetter(hand.cursor.value)
      if (letter) draft.setProblem({ reason: 'noTile', letter })
    },
    WORD_PAUSE,
    { immediate: false },
  )

  return {
    letters: () => ({ ...tiles(), alphabet: [...tiles().alphabet, ...draft.rack.map(({ tile }) => letterOf(tile))] }),
    type(letter, wantsBlank) {
      const cursor = hand.typingStart()
      if (!cursor) return draft.setProblem({ reason: 'chooseSquare' })
      pause.start()
      // The rest of that word would only spell another.
      if (cursor === stuckAt) return
      const next = draft.type(cursor, { letter, wantsBlank }, tiles().alphabet)
      stuckAt = halfTypedLetter(cursor) && !next.previous ? next : null
      hand.pointAt(next)
    },
    takeBack() {
      if (hand.cursor.value) return hand.pointAt(draft.backspace(hand.cursor.value))
      const square = squareOf(document.activeElement)
      const taken = square === undefined ? draft.candidates.at(-1) : candidateAt(draft.tiles, square)
      if (!taken) return
      draft.recall(taken.id)
      hand.focusSquare(draft.candidates.at(-1)?.square)
    },
  }
}
