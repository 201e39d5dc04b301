import { useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Overlays } from '../browser/useOverlays'
import { describeProblem } from '../locales/sentences'
import type { Texts } from '../locales/texts'
import type { Stores } from '../stores'
import type { Notice } from '../ui/notice'

const RECONNECTED_NOTICE_TIME = 3000

interface NoticeParts extends Pick<Stores, 'draft' | 'chat' | 'status'> {
  overlays: Overlays
  texts: Texts
  isLocal(): boolean
  retry(): void
}

/** The one thing that the player most needs to be told, of the move, the chat and the connection. */
export function useNotice(parts: NoticeParts): Readonly<Ref<Notice | null>> {
  const { draft, chat, status, overlays, texts, isLocal } = parts
  const { t } = texts

  const justBack = useTimeoutFn(() => {}, RECONNECTED_NOTICE_TIME, { immediate: false })
  watch(
    () => status.isLost,
    () => (status.isLive ? justBack.start() : justBack.stop()),
  )

  const knowsNotKept = shallowRef(false)

  function ofLocalGame(): Notice | null {
    const reason = status.notice
    if (reason === 'wordsUnavailable') return { kind: 'error', text: t(reason), onRetry: parts.retry }
    if (reason !== 'notKept') return reason && { kind: 'online', text: t(reason) }
    return knowsNotKept.value ? null : { kind: 'offline', text: t(reason), onClose: () => (knowsNotKept.value = true) }
  }

  return computed((): Notice | null => {
    // The chat shows its own problem, unless it is out of sight.
    const troubled = [draft, status, !overlays.isInView('chat') && chat].find((store) => store && store.problem)
    const problem = troubled && describeProblem(texts, troubled.problem!)
    const lost = status.hasJoined ? 'connectionLost' : 'unreachable'
    if (status.isLost && !isLocal()) return { kind: 'offline', text: `${t(lost)} ${problem || ''}`.trim() }
    if (problem) return { kind: 'error', text: problem, onClose: () => troubled.setProblem(null) }
    if (isLocal()) return ofLocalGame()
    return justBack.isPending.value ? { kind: 'online', text: t('connectionBack') } : null
  })
}
