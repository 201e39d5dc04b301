import { onScopeDispose } from 'vue'
import { createTimer, type Timer } from '../transport/timer'

/** A timer that stops with its component. */
export function useTimer(): Timer {
  const timer = createTimer()
  onScopeDispose(timer.stop)
  return timer
}
