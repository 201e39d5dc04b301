import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { LocalNotice, Problem } from '../../../core/game/problems'
import type { ConnectionState } from '../../../core/game/types'
import { readOnly } from './readOnly'

/** What a server has to offer beside the game. */
export interface Services {
  chat: boolean
  dictionary: boolean
  /** A new connection brings the chat again, the part from before a state's too. */
  chatReplay: boolean
  /** Observers have a chat of their own, which the players do not see. */
  observersRoom: boolean
}

/** A problem that the player mends on another page. */
export interface PageNotice {
  text: string
  link: { label: string; href: string }
}

export const ALL_SERVICES: Services = { chat: true, dictionary: true, chatReplay: true, observersRoom: true }

/** How the connection stands. */
export function createStatusStore(pinia: Pinia) {
  return defineStore('status', () => {
    const connection = shallowRef<ConnectionState>('disconnected')
    /** The game has come from the server on the connection that is open now. */
    const isSynced = shallowRef(false)
    /** The game has come from this server, on any connection. */
    const hasJoined = shallowRef(false)
    /** The server is out of reach. A first connection still opening is not lost, nor is one that it turns away. */
    const isLost = shallowRef(false)
    /** What the server refused without being asked anything. */
    const problem = shallowRef<Problem | null>(null)
    const notice = shallowRef<LocalNotice | null>(null)
    /** What the page round the game has to say, in place of the game's own problems. */
    const pageNotice = shallowRef<PageNotice | null>(null)
    /** False once the server or the page has said that this observer cannot chat. */
    const canChat = shallowRef(true)
    const services = shallowRef(ALL_SERVICES)

    return {
      ...readOnly({ connection, isSynced, hasJoined, isLost, problem, notice, pageNotice, canChat, services }),
      isLive: computed(() => isSynced.value && !isLost.value),

      setConnection(state: ConnectionState): void {
        connection.value = state
        if (state !== 'connected') isSynced.value = false
      },
      markSynced(): void {
        isSynced.value = hasJoined.value = true
        problem.value = null
      },
      /** Forgets what the last server said. */
      reset(): void {
        hasJoined.value = false
        problem.value = notice.value = null
      },
      setNotice: (next: LocalNotice | null): void => void (notice.value = next),
      setPageNotice: (next: PageNotice | null): void => void (pageNotice.value = next),
      setCanChat: (can: boolean): void => void (canChat.value = can),
      setServices: (next: Services): void => void (services.value = next),
      setLost: (lost: boolean): void => void (isLost.value = lost),
      setProblem: (next: Problem | null): void => void (problem.value = next),
    }
  })(pinia)
}

export type StatusStore = Readonly<ReturnType<typeof createStatusStore>>
