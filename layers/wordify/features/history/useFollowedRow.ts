import { useResizeObserver } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import { useScrollToEnd } from '../../ui/useScrollToEnd'

/** Keeps the `current` move of a list in view, or with none the list's end as it grows. */
export function useFollowedRow(
  list: Readonly<Ref<HTMLElement | null>>,
  length: () => number,
  current: () => number | null,
): void {
  useScrollToEnd(
    list,
    () => [length(), current() === null].join(),
    () => current() !== null,
  )

  // Not scrollIntoView, which would also scroll the host's page.
  function showCurrent(): void {
    const index = current()
    const row = index === null ? undefined : list.value?.querySelectorAll('li')[index]
    if (!row) return
    const { scrollTop, clientHeight } = list.value!
    const lowest = row.offsetTop + row.offsetHeight - clientHeight
    list.value!.scrollTop = Math.min(row.offsetTop, Math.max(scrollTop, lowest))
  }
  watch(current, showCurrent)
  useResizeObserver(list, showCurrent)
}
