import { piniaSymbol, setActivePinia } from 'pinia'
import { computed, inject, onMounted, watch, watchEffect, type Ref } from 'vue'
import { useReadMark } from '../browser/storage/useReadMark'
import { useStoredDraft } from '../browser/storage/useStoredDraft'
import { useOverlays, type Overlays } from '../browser/useOverlays'
import { useSounds } from '../browser/useSounds'
import { useViewportFit } from '../browser/useViewportFit'
import { useWakeUps } from '../browser/useWakeUps'
import type { WordifyEvent } from '../../../core/game/events'
import type { KnownTiles } from '../../../core/languages/tileSets'
import type { BoardScene } from '../features/board/scene'
import { useFollowingZoom } from '../features/board/useFollowingZoom'
import { chatContext } from '../features/chat/context'
import { useLookUps, type LookUps } from '../features/chat/useLookUps'
import { provideClocks } from '../features/clock/useClocks'
import { controlsContext } from '../features/controls/context'
import { useTurn } from '../features/controls/useTurn'
import { useReplay, type Replay } from '../features/history/useReplay'
import { useMoveEffects, type FreshMove } from '../features/move-effects/useMoveEffects'
import { useResult, type Result } from '../features/scores/useResult'
import { usePreferences, type PlayerPreferences } from '../features/settings/usePreferences'
import { meaningsContext } from '../features/words/context'
import { useDraftAnnouncements } from '../input/useDraftAnnouncements'
import { useInput, type Input } from '../input/useInput'
import { useInputMode } from '../input/useInputMode'
import { describeEvent, describeProblem } from '../locales/sentences'
import type { Texts } from '../locales/texts'
import { isTransport, servicesOf } from '../session/servers'
import { createSession, type Session } from '../session/session'
import { createStores, type Stores } from '../stores'
import { useAnnouncer, type Announcer } from '../ui/useAnnouncer'
import { keyCommands } from './keyCommands'
import { lookUpSources } from './lookUpSources'
import type { GameSource, HostCallbacks, TableSettings } from './options'
import { useAdvice, type TableAdvice } from './useAdvice'
import { useBoardScene } from './useBoardScene'
import { useDraftView, type DraftView } from './useDraftView'
import { useNotice, type PlacedNotice } from './useNotice'
import { useSharedDevice, type SharedDevice } from './useSharedDevice'

interface TableOptions {
  root: Readonly<Ref<HTMLElement | null>>
  source: GameSource
  settings: Readonly<Ref<TableSettings>>
  texts: Texts
  host: HostCallbacks
}

/** Only `GameTable` sees all of these. It hands each component those that it uses. */
interface TableParts {
  stores: Stores
  session: Session
  announcer: Announcer
  device: SharedDevice
  replay: Replay
  result: Result
  advice: TableAdvice
  overlays: Overlays
  lookUps: LookUps
  preferences: PlayerPreferences
  input: Input
  scene: Readonly<Ref<BoardScene>>
  draftView: Readonly<Ref<DraftView>>
  freshMove: Readonly<Ref<FreshMove | null>>
  notice: Readonly<Ref<PlacedNotice | null>>
  isChatUnread: Readonly<Ref<boolean>>
}

/** Puts one game together. Each part is given what it needs, so none can come before those. */
export function assembleTable({ root, source, settings, texts, host }: TableOptions): TableParts {
  const hostPinia = inject(piniaSymbol, undefined)
  const stores = createStores(source.state, () => settings.value.planAhead, hostPinia)
  setActivePinia(hostPinia)
  const { game, draft, chat, status } = stores
  const device = useSharedDevice(game, settings)

  const announcer = useAnnouncer()
  watch(device.handOvers, announcer.forgetPrivate, { flush: 'sync' })
  // The host hears after the frame is fully applied, so that a handler that throws or calls back in cannot break it.
  const tellHost = (event: WordifyEvent): void => queueMicrotask(() => host.onEvent?.(event))
  const session = createSession(
    stores,
    (event) => {
      // A seat's look-ups come back with its turn, and must not be read out to the last player.
      if (event.type === 'chat' && device.isRackHidden.value) return
      const sentence = describeEvent(texts, device.withoutSeatIfShared(game.current), event)
      if (sentence) announcer.announce(sentence, event.type !== 'chat')
      tellHost(event)
    },
    {
      onOtherFrame: (command, payload) => queueMicrotask(() => host.onOtherFrame?.(command, payload)),
      onRefused: (problem) => tellHost({ type: 'refused', message: describeProblem(texts, problem) }),
    },
  )

  // What can stand in the way of play.
  const replay = useReplay(game)
  const result = useResult(game, replay.isOn)
  const isPaused = computed(() => replay.isOn.value || device.isRackHidden.value)
  const advice = useAdvice({ root, stores, settings, texts, isPaused, announce: announcer.announce })
  const { hints, review } = advice
  const overlays = useOverlays(root, {
    isOpen: computed(() => replay.isOn.value || review.isOpen.value),
    close: () => (review.isOpen.value ? review.close : replay.stop)(),
  })

  // What the player sees and hears.
  const notice = useNotice({
    draft,
    chat,
    status,
    overlays,
    result,
    hint: hints.notice,
    texts,
    isLocal: () => settings.value.isLocal,
    retry: session.resync,
  })
  const lookUps = useLookUps({
    sources: lookUpSources(stores, settings),
    chat,
    overlays,
    request: session.outbox.lookUp,
    isHidden: device.isRackHidden,
    handOvers: device.handOvers,
  })
  const preferences = usePreferences(
    () => {
      const { theme, sound } = settings.value
      return { theme, sound, coordinates: !overlays.isCompact.value }
    },
    (theme) => tellHost({ type: 'theme', theme }),
  )
  const play = useSounds(root, () => preferences.current.value.sound)
  const freshMove = useMoveEffects(stores, play, device.isHere)
  provideClocks({ game, texts, announce: announcer.announce, onWake: session.resync })
  const draftView = useDraftView(stores, isPaused)
  const scene = useBoardScene({ game, replay, hints, draftView, freshMove })

  // What the player does.
  const turn = useTurn({ game, draft, status, controller: session.controller, overlays, isPaused })
  const tiles = (): KnownTiles => settings.value.tiles
  const input = useInput({
    // The review's board and rack are not the game's.
    root: computed(() => (review.isOpen.value ? null : root.value)),
    guarded: root,
    game,
    draft,
    tiles,
    isPaused,
    isCovered: overlays.isCovered,
    askForLetter: (tileId) => overlays.openDialog({ name: 'blank', tileId }),
    onPlayedTile: (square) => lookUps.isOffered.value && lookUps.showWordsAt(scene.value.board, square),
    commands: keyCommands({ overlays, replay, result, turn, lookUps }),
  })
  watch([() => draft.candidates.length, input.tileActions.cursor, replay.index], lookUps.closeCard)
  // At once, so that a rack which is restored after the settings have loaded keeps the order that its player gave it.
  watch(
    () => preferences.current.value.keepSorted,
    (isSorted) => draft.keepSortedBy(isSorted ? () => tiles().alphabet : null),
    { flush: 'sync' },
  )
  const zoomsIn = (): boolean => preferences.current.value.autoZoom && !!overlays.isCompact.value
  useFollowingZoom(input.zoom, () => scene.value, draft, zoomsIn)
  useDraftAnnouncements(draft, texts, announcer.announce, () => play('tile'))
  controlsContext.provide({ game, tileActions: input.tileActions, turn, overlays, tiles })
  meaningsContext.provide(() => lookUps.sources.value.host)
  chatContext.provide({
    root,
    chat,
    status,
    overlays,
    outbox: session.outbox,
    recalled: lookUps.recalled,
    sources: lookUps.sources,
    adviser: advice.allowedAdviser,
    fetchEarlier: session.fetchEarlierChat,
  })

  // The page, its storage and the server.
  useInputMode(root)
  useViewportFit(root)
  useWakeUps(session)
  const { gameId, server } = source
  watchEffect(() => status.setServices(servicesOf(server)))
  const isChatUnread = useReadMark(chat, () => overlays.isInView('chat') && !review.isOpen.value, gameId)
  if (gameId) useStoredDraft(stores, session.outbox, gameId)
  if (isTransport(server)) watchEffect(() => server.setChangingHands?.(device.isRackHidden.value))
  // Last of all that happens on mounting: what was stored must be back before the server's first frame.
  onMounted(() => server && session.connect(server))

  return {
    stores,
    session,
    announcer,
    device,
    replay,
    result,
    advice,
    overlays,
    lookUps,
    preferences,
    input,
    scene,
    draftView,
    freshMove,
    notice,
    isChatUnread,
  }
}
