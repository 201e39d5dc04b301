import { useEventListener } from '@vueuse/core'
import { onMounted, shallowRef, watchEffect, type Ref } from 'vue'
import type { ChatStore } from '../../stores/chat'
import { withStorage } from './withStorage'

/** Remembers the last chat message seen. Returns whether any is unread, which is unknown until mounted. */
export function useReadMark(chat: ChatStore, isInView: () => boolean, gameId: string | null): Readonly<Ref<boolean>> {
  const key = gameId && `wordify_lastSeenChat_${gameId}`
  const isUnread = shallowRef(false)

  function load(): void {
    const stored = Number(key && withStorage((storage) => storage.getItem(key)))
    if (Number.isSafeInteger(stored)) chat.markSeen(stored)
  }

  useEventListener('storage', (event) => event.key === key && load())
  onMounted(() => {
    load()
    watchEffect(() => {
      const last = chat.log.lastMessageNumber
      if (last > chat.lastSeen && (isInView() || !chat.hasUnread)) {
        chat.markSeen(last)
        if (key) withStorage((storage) => storage.setItem(key, String(last)))
      }
      isUnread.value = chat.hasUnread
    })
  })
  return isUnread
}
