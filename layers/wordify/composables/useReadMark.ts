import { useEventListener } from '@vueuse/core'
import { onMounted, shallowRef, watchEffect, type Ref } from 'vue'
import { withStorage } from './browserStorage'
import type { TableBase } from './table'

/** Remembers the last chat message seen. Returns whether any is unread, which is unknown until mounted. */
export function useReadMark({ chat, overlays }: TableBase, gameId: string | null): Readonly<Ref<boolean>> {
  const key = gameId && `wordify_lastSeenChat_${gameId}`
  const isUnread = shallowRef(false)

  function load(): void {
    const stored = Number(key && withStorage((storage) => storage.getItem(key)))
    if (Number.isSafeInteger(stored)) chat.lastSeen = Math.max(chat.lastSeen, stored)
  }

  useEventListener('storage', (event) => event.key === key && load())
  onMounted(() => {
    load()
    watchEffect(() => {
      const last = chat.log.lastMessageNumber
      const isInView = overlays.isCompact.value === false || overlays.panel.value === 'chat'
      if (last > chat.lastSeen && (isInView || !chat.hasUnread)) {
        chat.lastSeen = last
        if (key) withStorage((storage) => storage.setItem(key, String(last)))
      }
      isUnread.value = chat.hasUnread
    })
  })
  return isUnread
}
