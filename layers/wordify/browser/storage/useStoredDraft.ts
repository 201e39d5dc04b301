import { useEventListener } from '@vueuse/core'
import { effectScope, onMounted, watch } from 'vue'
import { readOwnRacks, writeOwnRacks, type OwnRacks } from '../../stores/ownRacks'
import { readStoredDraft } from '../../session/storedDraft'
import { persistDraft } from '../../session/persistDraft'
import type { Outbox } from '../../session/outbox'
import type { Stores } from '../../stores'
import type { GameStore } from '../../stores/game'
import { DRAFT_PREFIX, pruneStorage, RACKS_PREFIX } from './pruning'
import { withStorage, writeItem } from './withStorage'

function keepOwnRacks(game: GameStore, key: string): void {
  const read = (): OwnRacks | undefined => withStorage((storage) => readOwnRacks(storage.getItem(key)!))
  let loaded: OwnRacks | undefined

  function load(): void {
    loaded = { ...game.ownRacks, ...read() }
    game.setOwnRacks(loaded)
  }

  /** Only the turns that have changed are written, as another tab may know more of the rest. None is a new game. */
  function store(racks: OwnRacks, before: OwnRacks): void {
    if (racks === loaded) return
    const changed = Object.entries(racks).filter(([index, record]) => record !== before[+index])
    writeItem(key, changed.length ? writeOwnRacks({ ...racks, ...read(), ...Object.fromEntries(changed) }) : null)
  }

  load()
  watch(() => game.ownRacks, store, { flush: 'sync' })
  useEventListener('storage', (event) => event.key === key && load())
}

/** Keeps the player's draft, racks and exchanges in localStorage, for as long as this game is the one on show. */
export function useStoredDraft(stores: Stores, outbox: Outbox, gameId: string): void {
  const key = DRAFT_PREFIX + gameId

  function keep(): void {
    keepOwnRacks(stores.game, RACKS_PREFIX + gameId)
    const onOtherTab = persistDraft(stores, outbox, {
      read: () => withStorage((storage) => readStoredDraft(storage.getItem(key)!)),
      write: (draft) => writeItem(key, draft && JSON.stringify(draft)),
    })
    useEventListener('storage', (event) => event.key === key && onOtherTab())
  }

  onMounted(() => {
    withStorage((storage) => pruneStorage(storage, gameId))
    watch(
      () => stores.game.isOther,
      (isOther, _, onCleanup) => {
        if (isOther) return
        const scope = effectScope()
        scope.run(keep)
        onCleanup(() => scope.stop())
      },
      { immediate: true, flush: 'sync' },
    )
  })
}
