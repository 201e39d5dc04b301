import { useTimeoutFn } from '@vueuse/core'
import { onMounted } from 'vue'
import { KEEPING_DELAY, keepExplored, keptExplored } from '../explore/exploredPlace'
import { markOf } from '../share/links'

/** A host that makes the same board again, with no reload, means to start again. */
const marksOpened = new Set<string>()

/**
 * Gives a function that keeps the position in the page's history entry, and calls `reopen` with it after a reload.
 * `start` is what the host opened the board on, as text, or `null` where nothing is to be kept.
 */
export function useKeptPosition(start: () => string | null, reopen: (cgp: string) => void): (cgp: string) => void {
  function withMark(use: (mark: string) => void): void {
    const text = start()
    if (text !== null) use(markOf(text))
  }

  onMounted(() =>
    withMark((mark) => {
      const place = keptExplored(mark)
      if (place && 'cgp' in place && !marksOpened.has(mark)) reopen(place.cgp)
      marksOpened.add(mark)
    }),
  )
  const keep = (cgp: string): void => withMark((mark) => keepExplored(mark, { cgp }))
  return useTimeoutFn(keep, KEEPING_DELAY, { immediate: false }).start
}
