import { computed, shallowRef, type Ref } from 'vue'

/** Whether the visitor is logged in, which another tab can change. Each new connection tells. */
export interface Login {
  isLoggedIn: Readonly<Ref<boolean>>
  /** The visitor was logged in on this page, and no longer is. */
  hasEnded: Readonly<Ref<boolean>>
  /** Takes any frame of the game's socket. */
  onFrame(command: string): void
  /** A connection has brought the game. */
  onJoined(isSeated: boolean): void
  onDrop(): void
}

export function createLogin(atFirst: boolean): Login {
  const isLoggedIn = shallowRef(atFirst)
  const hasBeenLoggedIn = shallowRef(atFirst)
  /** The site sends notifications ahead of the game, to those who are logged in and to nobody else. */
  let hasNotifications = false

  return {
    isLoggedIn,
    hasEnded: computed(() => hasBeenLoggedIn.value && !isLoggedIn.value),
    onFrame: (command) => void (hasNotifications ||= command === 'initialNotifications'),
    onJoined(isSeated) {
      isLoggedIn.value = isSeated || hasNotifications
      hasBeenLoggedIn.value ||= isLoggedIn.value
    },
    onDrop: () => void (hasNotifications = false),
  }
}
