import { useTimeout } from '@vueuse/core'
import { computed, ref, watch, type Ref } from 'vue'
import type { Overlays, PanelName } from '../browser/useOverlays'
import type { Result } from '../features/scores/useResult'
import { describeProblem } from '../locales/sentences'
import type { Texts } from '../locales/texts'
import type { Stores } from '../stores'
import type { Notice } from '../ui/notice'

const RECONNECTED_NOTICE_TIME = 3000

interface NoticeParts extends Pick<Stores, 'draft' | 'chat' | 'status'> {
  overlays: Overlays
  result: Result
  /** Shown while nothing is wrong. */
  hint: Readonly<Ref<Notice | null>>
  texts: Texts
  isLocal(): boolean
  retry(): void
}

export interface PlacedNotice {
  notice: Notice
  /** An open panel covers the status line, and so does the result on a phone. Whichever is on top has the notice. */
  place: PanelName | 'result' | 'status'
}

/** The one thing that the player most needs to be told, of the move, the chat and the connection. */
export function useNotice(parts: NoticeParts): Readonly<Ref<PlacedNotice | null>> {
  const { draft, chat, status, overlays, result, hint, texts, isLocal } = parts
  const { t } = texts

  const reconnectedNotice = useTimeout(RECONNECTED_NOTICE_TIME, { controls: true, immediate: false })
  watch(
    () => status.isLost,
    () => (status.isLive ? reconnectedNotice.start() : reconnectedNotice.stop()),
  )

  const isNotKeptDismissed = ref(false)

  function ofLocalGame(): Notice | null {
    const reason = status.notice
    if (reason === 'wordsUnavailable') return { kind: 'error', text: t(reason), onRetry: parts.retry }
    if (reason !== 'notKept') return reason && { kind: 'online', text: t(reason) }
    return isNotKeptDismissed.value
      ? null
      : { kind: 'offline', text: t(reason), onClose: () => (isNotKeptDismissed.value = true) }
  }

  function ofGame(): Notice | null {
    if (status.pageNotice && !status.isLost) return { kind: 'error', ...status.pageNotice }
    // It cannot be closed, as every retry would bring it back.
    if (status.problem?.reason === 'gameGone') return { kind: 'error', text: t('gameGone') }
    // The chat shows its own problem, unless it is out of sight.
    const withProblem = [draft, status, !overlays.isInView('chat') && chat].find((store) => store && store.problem)
    const problem = withProblem && describeProblem(texts, withProblem.problem!)
    const lost = status.hasJoined ? 'connectionLost' : 'unreachable'
    if (status.isLost && !isLocal()) return { kind: 'offline', text: `${t(lost)} ${problem || ''}`.trim() }
    if (problem) return { kind: 'error', text: problem, onClose: () => withProblem.setProblem(null) }
    if (isLocal()) return ofLocalGame()
    return reconnectedNotice.isPending.value ? { kind: 'online', text: t('connectionBack') } : null
  }

  return computed(() => {
    const notice = ofGame() ?? hint.value
    const isResultOnTop = result.isShown.value && overlays.isCompact.value
    return notice && { notice, place: overlays.panel.value ?? (isResultOnTop ? 'result' : 'status') }
  })
}
