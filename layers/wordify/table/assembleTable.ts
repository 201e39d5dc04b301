import { piniaSymbol, setActivePinia } from 'pinia'
import { computed, inject, onMounted, type Ref } from 'vue'
import { useReadMark } from '../browser/storage/useReadMark'
import { useStoredDraft } from '../browser/storage/useStoredDraft'
import { useOverlays } from '../browser/useOverlays'
import { useViewportFit } from '../browser/useViewportFit'
import { useWakeUps } from '../browser/useWakeUps'
import type { WordifyEvent } from '../core/events'
import { unseenTiles } from '../core/unseen'
import { chatContext } from '../features/chat/context'
import { controlsContext } from '../features/controls/context'
import { useTurn } from '../features/controls/useTurn'
import { useReplay } from '../features/history/useReplay'
import { useResult } from '../features/scores/useResult'
import { useDraftSpeech } from '../input/useDraftSpeech'
import { useInput } from '../input/useInput'
import { useInputMode } from '../input/useInputMode'
import { describeEvent } from '../locales/sentences'
import type { Texts } from '../locales/texts'
import { createSession } from '../session/session'
import { createStores } from '../stores'
import { useAnnouncer } from '../ui/useAnnouncer'
import type { Table } from './context'
import { keyCommands } from './keyCommands'
import type { GameSource, Settings } from './options'

export interface TableOptions {
  root: Readonly<Ref<HTMLElement | null>>
  source: GameSource
  settings: Readonly<Ref<Settings>>
  texts: Texts
  tellHost(event: WordifyEvent): void
}

/** Puts one game together. Each part is given what it needs, so none can come before those. */
export function assembleTable({ root, source, settings, texts, tellHost }: TableOptions): Table {
  const hostPinia = inject(piniaSymbol, undefined)
  const stores = createStores(source.state, () => settings.value.planAhead, hostPinia)
  setActivePinia(hostPinia)
  const { game, draft, chat, status } = stores

  const announcer = useAnnouncer()
  const session = createSession(stores, (event) => {
    const sentence = describeEvent(texts, game.current, event)
    if (sentence) announcer.announce(sentence)
    // After the frame is fully applied, so that a handler that throws or calls back in cannot break it.
    queueMicrotask(() => tellHost(event))
  })

  const overlays = useOverlays(root)
  const replay = useReplay(game)
  const result = useResult(game, replay.isOn)
  const turn = useTurn({ ...stores, controller: session.controller, overlays, isPaused: replay.isOn })
  const input = useInput({
    root,
    game,
    draft,
    tiles: () => settings.value.tiles,
    isPaused: replay.isOn,
    isCovered: overlays.isCovered,
    askForLetter: (tileId) => overlays.openDialog({ name: 'blank', tileId }),
    commands: keyCommands({ overlays, replay, result, turn }),
  })
  useDraftSpeech(draft, texts, announcer.announce)
  useInputMode(root)
  useViewportFit(root)
  useWakeUps(session)

  controlsContext.provide({ game, hand: input.hand, turn, overlays })
  chatContext.provide({ root, chat, status, overlays, outbox: session.outbox })

  const isChatUnread = useReadMark(chat, () => overlays.isInView('chat'), source.gameId)
  if (source.gameId) useStoredDraft(stores, session.outbox, source.gameId)
  // Last of all that happens on mounting: what was stored must be back before the server's first frame.
  onMounted(() => source.server && session.connect(source.server))

  const unseen = computed(() => unseenTiles(game.current, settings.value.tiles))
  return { ...stores, settings, session, announcer, overlays, replay, result, unseen, input, isChatUnread }
}
