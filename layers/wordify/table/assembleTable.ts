import { piniaSymbol, setActivePinia } from 'pinia'
import { computed, inject, onMounted, type Ref } from 'vue'
import { useReadMark } from '../browser/storage/useReadMark'
import { useStoredDraft } from '../browser/storage/useStoredDraft'
import { useOverlays } from '../browser/useOverlays'
import { useSounds } from '../browser/useSounds'
import { useViewportFit } from '../browser/useViewportFit'
import { useWakeUps } from '../browser/useWakeUps'
import type { Game } from '../../../core/game/game'
import type { KnownTiles } from '../../../core/languages/tileSets'
import { unseenTiles } from '../../../core/game/unseen'
import type { BoardScene } from '../features/board/scene'
import { useFollowingZoom } from '../features/board/useFollowingZoom'
import { chatContext } from '../features/chat/context'
import { useLookUps } from '../features/chat/useLookUps'
import { controlsContext } from '../features/controls/context'
import { useTurn } from '../features/controls/useTurn'
import { useReplay } from '../features/history/useReplay'
import { useMoments } from '../features/moments/useMoments'
import { useCurtain } from '../features/rack/useCurtain'
import { useResult } from '../features/scores/useResult'
import { usePreferences } from '../features/settings/usePreferences'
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
import type { GameSource, HostCallbacks, Settings } from './options'
import { useAdvice } from './useAdvice'
import { useDraftView } from './useDraftView'
import { useNotice } from './useNotice'

export interface TableOptions {
  root: Readonly<Ref<HTMLElement | null>>
  source: GameSource
  settings: Readonly<Ref<Settings>>
  texts: Texts
  host: HostCallbacks
}

/** Puts one game together. Each part is given what it needs, so none can come before those. */
export function assembleTable({ root, source, settings, texts, host }: TableOptions): Table {
  const hostPinia = inject(piniaSymbol, undefined)
  const stores = createStores(source.state, () => settings.value.planAhead, hostPinia)
  setActivePinia(hostPinia)
  const { game, draft, chat, status } = stores

  const isLocal = (): boolean => settings.value.isLocal
  const isShared = (): boolean =>
    isLocal() && game.current.players.length - settings.value.computers.filter(Boolean).length > 1
  const addressed = (shown: Game): Game => (isShared() ? { ...shown, mySeat: null } : shown)

  // The host hears after the frame is fully applied, so that a handler that throws or calls back in cannot break it.
  const announcer = useAnnouncer()
  const session = createSession(
    stores,
    (event) => {
      const sentence = describeEvent(texts, addressed(game.current), event)
      if (sentence) announcer.announce(sentence)
      queueMicrotask(() => host.onEvent?.(event))
    },
    (command, payload) => queueMicrotask(() => host.onOtherFrame?.(command, payload)),
  )
  const { controller } = session

  const replay = useReplay(game)
  const result = useResult(game, replay.isOn)
  const curtain = useCurtain(game, isShared)
  const isPaused = computed(() => replay.isOn.value || curtain.isDrawn.value)
  const advice = useAdvice({ root, stores, settings, texts, isPaused, announce: announcer.announce })
  const { hints, review } = advice
  const overlays = useOverlays(root, {
    isOpen: computed(() => replay.isOn.value || review.isOpen.value),
    close: () => (review.isOpen.value ? review.close : replay.stop)(),
  })
  const trouble = useNotice({ ...stores, overlays, texts, isLocal, retry: session.resync })
  const notice = computed(() => trouble.value ?? hints.notice.value)
  const lookUps = useLookUps(chat, overlays, session.outbox.lookUp)
  const preferences = usePreferences(() => {
    const { theme, sound } = settings.value
    return { theme, sound, coordinates: !overlays.isCompact.value }
  })

  const play = useSounds(root, () => preferences.current.value.sound)
  const moment = useMoments(stores, play)
  const draftView = useDraftView(stores, isPaused)
  const scene = computed((): BoardScene => {
    const { layout, board, moves } = replay.shown.value
    const { badge, flagged } = draftView.value
    const isLanding = !replay.isOn.value && moment.value?.isOwn === false
    return {
      layout,
      board: replay.isOn.value ? board : game.board,
      lastMove: moves.at(-1),
      isLanding,
      badge: badge && { ...badge, playable: hints.isPlayable.value },
      ...hints.onBoard.value,
      ...(flagged && { flagged }),
    }
  })

  const turn = useTurn({ ...stores, controller, overlays, isPaused })
  const tiles = (): KnownTiles => settings.value.tiles
  const input = useInput({
    // The review's board and rack are not the game's.
    root: computed(() => (review.isOpen.value ? null : root.value)),
    game,
    draft,
    tiles,
    isPaused,
    isCovered: overlays.isCovered,
    askForLetter: (tileId) => overlays.openDialog({ name: 'blank', tileId }),
    onPlayedTile: (square) => game.isSeated && lookUps.defineAt(scene.value.board, square),
    commands: keyCommands({ overlays, replay, result, turn }),
  })
  const zoomsIn = (): boolean => preferences.current.value.autoZoom && !!overlays.isCompact.value
  useFollowingZoom(input.zoom, () => scene.value, draft, zoomsIn)
  useDraftSpeech(draft, texts, announcer.announce, () => play('tile'))
  useInputMode(root)
  useViewportFit(root)
  useWakeUps(session)

  controlsContext.provide({ game, hand: input.hand, turn, overlays, tiles })
  chatContext.provide({ root, chat, status, overlays, outbox: session.outbox, recalled: lookUps.recalled })

  const { gameId, server } = source
  const isChatUnread = useReadMark(chat, () => overlays.isInView('chat') && !review.isOpen.value, gameId)
  if (gameId) useStoredDraft(stores, session.outbox, gameId)
  // Last of all that happens on mounting: what was stored must be back before the server's first frame.
  onMounted(() => server && session.connect(server))

  return {
    ...stores,
    ...{ settings, preferences, session, announcer, overlays, replay, result, curtain, lookUps, input, advice },
    ...{ addressed, scene, draftView, moment, notice, isChatUnread },
    noticePlace: computed(
      () => overlays.panel.value ?? (result.isShown.value && overlays.isCompact.value ? 'result' : 'status'),
    ),
    // The unseen tiles would give a hidden rack away.
    unseen: computed(() => (curtain.isDrawn.value ? null : unseenTiles(game.current, tiles()))),
    notesName: computed(() =>
      gameId && !game.isOther ? gameId + (isShared() ? `_${game.current.mySeat}` : '') : null,
    ),
  }
}
