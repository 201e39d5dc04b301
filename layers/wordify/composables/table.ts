import { piniaSymbol, setActivePinia } from 'pinia'
import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import type { WordifyEvent } from '../core/events'
import { unseenTiles, type UnseenLetter } from '../core/unseen'
import { describeChat, describeMove, describeTurn } from '../locales/sentences'
import type { Texts } from '../locales/texts'
import type { GameSource, Settings } from '../session/options'
import { createSession, type Session } from '../session/session'
import { createStores, type Stores } from '../stores'
import { useAnnouncer, type Announcer } from './useAnnouncer'
import { useHand, type Hand } from './useHand'
import { useOverlays, type Overlays } from './useOverlays'
import { useReplay, type Replay } from './useReplay'
import { useResult, type Result } from './useResult'
import { useTexts } from './useTexts'
import { useTilePointer, type TilePointer } from './useTilePointer'
import { useTurn, type Turn } from './useTurn'

/** What a game's parts share before any of the player's input is wired in. */
export interface TableBase extends Stores {
  root: Readonly<Ref<HTMLElement | null>>
  settings: Readonly<Ref<Settings>>
  session: Session
  texts: Texts
  announcer: Announcer
  overlays: Overlays
  replay: Replay
  result: Result
  unseen: Readonly<Ref<UnseenLetter[] | null>>
}

export interface Table extends TableBase {
  hand: Hand
  turn: Turn
  pointer: TilePointer
}

const tableKey: InjectionKey<Table> = Symbol('wordify.table')

/** Builds one game's stores, session and input, and provides them to the components below. */
export function provideTable(
  root: TableBase['root'],
  source: GameSource,
  settings: TableBase['settings'],
  tellHost: (event: WordifyEvent) => void,
): Table {
  const hostPinia = inject(piniaSymbol, undefined)
  const stores = createStores(source.state, () => settings.value.planAhead, hostPinia)
  setActivePinia(hostPinia)
  const texts = useTexts(settings)
  const announcer = useAnnouncer()
  const replay = useReplay(stores.game)

  function onEvent(event: WordifyEvent): void {
    const game = stores.game.current
    if (event.type === 'move') announcer.announce(describeMove(texts, game, game.moves[event.index]!))
    if (event.type === 'turn' || event.type === 'gameOver') announcer.announce(describeTurn(texts, game))
    if (event.type === 'chat' && !event.isMine) announcer.announce(describeChat(texts, event.message))
    // After the frame is fully applied, so that a handler that throws or calls back in cannot break it.
    queueMicrotask(() => tellHost(event))
  }

  const base: TableBase = {
    ...stores,
    root,
    settings,
    texts,
    announcer,
    session: createSession(stores, onEvent),
    overlays: useOverlays(root),
    replay,
    result: useResult(stores.game, replay),
    unseen: computed(() => unseenTiles(stores.game.current, settings.value.tiles)),
  }
  const hand = useHand(base)
  const table = { ...base, hand, turn: useTurn(base, hand), pointer: useTilePointer(base, hand) }
  provide(tableKey, table)
  return table
}

export function useTable(): Table {
  return inject(tableKey)!
}
