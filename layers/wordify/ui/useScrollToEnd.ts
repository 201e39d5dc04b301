import { useEventListener, useResizeObserver } from '@vueuse/core'
import { watch, type Ref } from 'vue'

/** A list this close to its end, in pixels, is at it. */
const END_SLACK = 8

/**
 * Scrolls a list to its end when `growth` changes and when it is shown, unless `isHeld`. A change of size keeps it at
 * its end only if it was there. `growth` is compared by value. `keepAtEnd` is for content that arrives late.
 */
export function useScrollToEnd(
  list: Readonly<Ref<HTMLElement | null>>,
  growth: () => string,
  isHeld: () => boolean,
): { keepAtEnd(): void } {
  // A list in a closed panel has no size. Scrolling it would only force a layout.
  let height = 0
  let isAtEnd = true
  let top = 0

  function scroll(): void {
    if (!height || isHeld()) return
    list.value?.scrollTo(0, list.value.scrollHeight)
    top = list.value?.scrollTop ?? 0
    isAtEnd = true
  }

  watch(growth, scroll, { flush: 'post' })
  useEventListener(list, 'scroll', () => {
    const { scrollHeight, scrollTop, clientHeight } = list.value!
    // Only scrolling up leaves the end. The list may also have shrunk since it was scrolled there.
    isAtEnd = scrollHeight - scrollTop - clientHeight < END_SLACK || (isAtEnd && scrollTop >= top)
    top = scrollTop
  })
  useResizeObserver(list, ([entry]) => {
    const wasHidden = !height
    height = entry!.contentRect.height
    if (wasHidden || isAtEnd) scroll()
  })
  return { keepAtEnd: () => void (isAtEnd && scroll()) }
}
