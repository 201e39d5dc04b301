import { defaultDocument, useEventListener } from '@vueuse/core'

/** A gap shorter than this between the two timers is only their rounding. */
const LEAST_SLEEP = 1000

/**
 * Returns a timer in milliseconds that a wrong or changed date does not affect. `performance.now` may stand still while
 * the device sleeps, so the length of a sleep is taken from how far the date moved while the page was hidden.
 */
export function useSteadyTime(onWake: () => void): () => number {
  const dateLead = (): number => Date.now() - performance.now()
  let slept = 0
  let leadWhenHidden: number | undefined

  useEventListener(defaultDocument, 'visibilitychange', () => {
    const sleep = dateLead() - (leadWhenHidden ?? Infinity)
    leadWhenHidden = document.hidden ? dateLead() : undefined
    if (sleep < LEAST_SLEEP) return
    slept += sleep
    onWake()
  })
  return () => performance.now() + slept
}
