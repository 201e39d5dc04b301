import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onBeforeMount, provide } from 'vue'
import { exploredGameKey, keptExplored, type ExploredPlace } from '../explore/exploredPlace'

/** A browser may ignore a step back, and then sends no event. */
const LONGEST_WAIT = 500

/** Calls `reopen` with what was being explored from the record marked `game` when the page was reloaded. */
export function useExploredBefore(game: () => string, reopen: (place: ExploredPlace) => void): void {
  provide(exploredGameKey, game)
  let place: ExploredPlace | undefined

  function reopenOnce(): void {
    if (place) reopen(place)
    place = undefined
  }

  // The viewer first steps back off the history entries that the reload left. A new one must wait for that.
  const { start: reopenAfterWait } = useTimeoutFn(reopenOnce, LONGEST_WAIT, { immediate: false })
  useEventListener('popstate', () => place && setTimeout(reopenOnce))
  onBeforeMount(() => {
    place = keptExplored(game())
    if (place) reopenAfterWait()
  })
}
