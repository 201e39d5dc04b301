import { clamp } from '@vueuse/core'
import { computed, shallowRef, watch, type Ref } from 'vue'
import type { ReviewedTurn } from './review'
import type { Choice } from './ghosts'

/** Where the player is in a review. With no `step` it is the summary. */
export interface Place {
  /** The move on show, from 1. */
  step?: number
  /** The move that lies on the board as ghost tiles. */
  chosen?: Choice
  /** During a summary's Try again, the turns still to come. */
  puzzles?: readonly ReviewedTurn[]
  /** The move is a puzzle, and its answer is hidden. */
  isTrying?: boolean
  isSolved?: boolean
  /** The puzzle is over, so this move's answers show. */
  isRevealed?: boolean
  /** A compact layout has room for the history or the details, not both. */
  isHistoryOpen?: boolean
}

export interface ReviewPlace {
  place: Readonly<Ref<Place>>
  /** The move on show, with its latest verdict. */
  turn: Readonly<Ref<ReviewedTurn | undefined>>
  /** Changes part of the place. */
  amend(change: Place): void
  /** An index past either end of the moves shows that end. */
  show(index: number): void
  /** With no turns left, goes to the summary. */
  retry(turns: readonly ReviewedTurn[]): void
  showSummary(): void
}

export function useReviewPlace(
  root: Readonly<Ref<HTMLElement | null>>,
  turns: Readonly<Ref<readonly ReviewedTurn[] | null>>,
): ReviewPlace {
  const place = shallowRef<Place>({})
  const go = (next: Place): void => void (place.value = next)

  // The control that was pressed may have gone, and taken the focus with it.
  watch(
    [root, turns, place],
    () => (document.activeElement as HTMLElement).offsetParent || root.value?.focus({ preventScroll: true }),
    { flush: 'post' },
  )

  return {
    place,
    turn: computed(() => turns.value?.[(place.value.step ?? 0) - 1]),
    amend: (change) => go({ ...place.value, ...change }),
    show: (index) => go({ step: turns.value?.[clamp(index, 0, turns.value.length - 1)]?.step }),
    retry: ([turn, ...puzzles]) => go(turn ? { step: turn.step, puzzles, isTrying: true } : {}),
    showSummary: () => go({}),
  }
}
