import { useResizeObserver } from '@vueuse/core'
import { watch, type Ref, type WatchSource } from 'vue'

/** Keeps a list scrolled to its end as `growth` changes, and as it is shown or resized, unless `isHeld`. */
export function useScrollToEnd(
  list: Readonly<Ref<HTMLElement | null>>,
  growth: WatchSource,
  isHeld: () => boolean,
): void {
  // A list in a closed panel has no size. Scrolling it would only force a layout.
  let isShown = false

  function scroll(): void {
    if (isShown && !isHeld()) list.value?.scrollTo(0, list.value.scrollHeight)
  }

  watch(growth, scroll, { flush: 'post' })
  useResizeObserver(list, ([entry]) => {
    isShown = entry!.contentRect.height > 0
    scroll()
  })
}
