import { useEventListener } from '@vueuse/core'
import { computed, onMounted, shallowRef, watch, watchEffect, type Ref } from 'vue'
import type { ChatStore } from '../../stores/chat'
import { READ_MARK_PREFIXES } from './pruning'
import { withStorage, writeItem } from './withStorage'

/** Remembers the last chat message seen. Returns whether any is unread, which is unknown until mounted. */
export function useReadMark(chat: ChatStore, isInView: () => boolean, gameId: string | null): Readonly<Ref<boolean>> {
  const key = computed(() => (gameId && chat.room !== 'otherGame' ? READ_MARK_PREFIXES[chat.room] + gameId : null))
  const isUnread = shallowRef(false)

  function stored(): number {
    const mark = Number(key.value && withStorage((storage) => storage.getItem(key.value!)))
    return Number.isSafeInteger(mark) ? mark : 0
  }

  useEventListener('storage', (event) => event.key === key.value && chat.markSeen(Math.max(chat.lastSeen, stored())))
  onMounted(() => {
    watch(key, () => chat.markSeen(stored()), { immediate: true, flush: 'sync' })
    watchEffect(() => {
      const last = chat.log.lastMessageNumber
      if (last > chat.lastSeen && (isInView() || !chat.hasUnread)) {
        chat.markSeen(last)
        if (key.value) writeItem(key.value, String(last))
      }
      isUnread.value = chat.hasUnread
    })
  })
  return isUnread
}
