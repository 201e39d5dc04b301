import { clamp, useMounted } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'
import { useBackButton } from '../../browser/useBackButton'
import type { ReviewedTurn } from '../../core/review'
import type { Advice } from '../../core/reviewAdvice'

/** Where the player is in a review. With no `turn` it is the summary. */
export interface Place {
  turn?: ReviewedTurn
  /** The move that lies on the board as ghost tiles. */
  chosen?: Advice
  /** During Try again, the turns still to come. */
  puzzles?: readonly ReviewedTurn[]
  /** `turn` is a puzzle, and its answer is hidden. */
  isTrying?: boolean
  isSolved?: boolean
  /** A compact layout has room for the history or the details, not both. */
  isHistoryOpen?: boolean
}

export interface ReviewPlace {
  place: Readonly<Ref<Place>>
  /** Changes part of the place. */
  amend(change: Place): void
  /** An index past either end of the moves shows that end. */
  show(index: number): void
  showSummary(): void
  /** With no turns left, goes to the summary. */
  retry(turns: readonly ReviewedTurn[]): void
  /** For Back and Escape: out of the puzzles, or else out of the review. */
  leave(): void
}

export function useReviewPlace(
  root: Readonly<Ref<HTMLElement | null>>,
  turns: Readonly<Ref<readonly ReviewedTurn[] | null>>,
  close: () => void,
): ReviewPlace {
  const place = shallowRef<Place>({})

  /** The control that was pressed may be about to go, and would take the focus with it. */
  function go(next: Place): void {
    if (!document.activeElement?.closest('[data-keeps-focus]')) root.value?.focus({ preventScroll: true })
    place.value = next
  }
  const showSummary = (): void => go({})
  const leave = (): void => (place.value.puzzles ? showSummary() : close())

  const isMounted = useMounted()
  const depth = computed(() => Number(isMounted.value) + Number(!!place.value.puzzles))
  useBackButton(root, depth, (left) => left < depth.value && (left ? showSummary() : close()))

  return {
    place,
    amend: (change) => void (place.value = { ...place.value, ...change }),
    show: (index) => go({ turn: turns.value?.[clamp(index, 0, turns.value.length - 1)] }),
    showSummary,
    retry: ([turn, ...puzzles]) => go(turn ? { turn, puzzles, isTrying: true } : {}),
    leave,
  }
}
