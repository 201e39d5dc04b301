import { useSwipe, type MaybeComputedElementRef, unrefElement } from '@vueuse/core'
import { moveAfterKey } from '../history/stepping'

const SWIPE_LENGTH = 40

/** Steps by a swipe across `board`. Returns the listener that steps by keys. */
export function useStepping(
  board: MaybeComputedElementRef,
  shown: () => number,
  show: (turns: number) => void,
): (event: KeyboardEvent) => void {
  useSwipe(() => unrefElement(board), {
    threshold: SWIPE_LENGTH,
    onSwipeEnd(event, direction) {
      // With another finger down, it was a pinch.
      if (event.touches.length) return
      if (direction === 'left' || direction === 'right') show(shown() + (direction === 'left' ? 1 : -1))
    },
  })

  return (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event
    const wanted = moveAfterKey(key, shown())
    const scrollsText = /Up|Down/.test(key) && (target as Element).matches('.wf-scroller')
    if (wanted === undefined || altKey || ctrlKey || metaKey || defaultPrevented || scrollsText) return
    event.preventDefault()
    show(wanted)
  }
}
