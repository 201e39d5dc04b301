import { useEventListener, useIntervalFn } from '@vueuse/core'
import type { NuxtError } from '#app'

const RETRY_MS = 5000

/** Asks again while the server fails or cannot be reached, which Nuxt also reports as a 500. A refusal stands. */
export function useRetryUntilReached(
  error: Readonly<Ref<NuxtError | undefined>>,
  refresh: (options: { dedupe: 'defer' }) => Promise<void>,
): void {
  function retry(): void {
    if ((error.value?.status ?? 0) >= 500 && !document.hidden) void refresh({ dedupe: 'defer' })
  }
  useIntervalFn(retry, RETRY_MS)
  useEventListener('online', retry)
}
