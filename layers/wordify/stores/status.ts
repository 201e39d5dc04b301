import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Problem } from '../core/problems'
import type { ConnectionState } from '../core/types'

/** How the connection stands, and what last went wrong. */
export function createStatusStore(pinia: Pinia) {
  return defineStore('status', () => {
    const connection = shallowRef<ConnectionState>('disconnected')
    /** The game has come from the server on the connection that is open now. */
    const isSynced = shallowRef(false)
    /** Contact was lost and has not come back. A first connection still opening is not lost. */
    const isLost = shallowRef(false)
    const problem = shallowRef<Problem | null>(null)

    return { connection, isSynced, isLost, problem, isLive: computed(() => isSynced.value && !isLost.value) }
  })(pinia)
}

export type StatusStore = ReturnType<typeof createStatusStore>
