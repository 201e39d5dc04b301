import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Problem } from '../core/problems'
import type { ConnectionState } from '../core/types'
import { readOnly } from './readOnly'

/** How the connection stands. */
export function createStatusStore(pinia: Pinia) {
  return defineStore('status', () => {
    const connection = shallowRef<ConnectionState>('disconnected')
    /** The game has come from the server on the connection that is open now. */
    const isSynced = shallowRef(false)
    /** Contact was lost and has not come back. A first connection still opening is not lost. */
    const isLost = shallowRef(false)
    /** What the server refused without being asked anything. */
    const problem = shallowRef<Problem | null>(null)

    return {
      ...readOnly({ connection, isSynced, isLost, problem }),
      isLive: computed(() => isSynced.value && !isLost.value),

      setConnection(state: ConnectionState): void {
        connection.value = state
        if (state !== 'connected') isSynced.value = false
      },
      markSynced(): void {
        isSynced.value = true
        problem.value = null
      },
      setLost: (lost: boolean): void => void (isLost.value = lost),
      setProblem: (next: Problem | null): void => void (problem.value = next),
    }
  })(pinia)
}

export type StatusStore = Readonly<ReturnType<typeof createStatusStore>>
