import { computed, onMounted, shallowRef, watch } from 'vue'
import { countOwnMoves } from '../../core/game'
import { readStoredDraft, STORED_DRAFT_LIFE, STORED_DRAFT_VERSION, type StoredDraft } from '../../core/storedDraft'
import type { Outbox } from '../../session/outbox'
import type { Stores } from '../../stores'
import { withStorage } from './withStorage'

const KEY_PREFIX = 'wordify_draft_'

function removeAbandoned(storage: Storage): void {
  for (const key of Object.keys(storage).filter((name) => name.startsWith(KEY_PREFIX))) {
    const savedAt = withStorage(() => Number(JSON.parse(storage.getItem(key)!).savedAt))
    if (!savedAt || Date.now() - savedAt > STORED_DRAFT_LIFE) storage.removeItem(key)
  }
}

/** Carries the candidates, the rack's order, the half-typed message and unsent chat across a reload. */
export function useStoredDraft({ game, draft, chat }: Stores, outbox: Outbox, gameId: string): void {
  const key = KEY_PREFIX + gameId
  /** A page may start with an empty rack, so the stored tiles wait for the real one. */
  const waiting = shallowRef<Pick<StoredDraft, 'tiles' | 'ownMoves'>>()

  const content = computed((): Omit<StoredDraft, 'version' | 'savedAt'> => ({
    ownMoves: countOwnMoves(game.current),
    tiles: game.current.ended ? [] : [...draft.tiles.values()].map(({ tile, square }) => ({ tile, square })),
    ...(!game.current.ended && waiting.value),
    typed: chat.typed,
    unsent: chat.outbox
      .filter(({ stage }) => stage !== 'accepted')
      .map(({ command, after, stage }) => ({ command, after, isRefused: stage === 'refused' })),
  }))

  function save(): void {
    const { tiles, typed, unsent } = content.value
    withStorage((storage) => {
      if (!tiles.length && !typed && !unsent.length) return storage.removeItem(key)
      storage.setItem(key, JSON.stringify({ version: STORED_DRAFT_VERSION, savedAt: Date.now(), ...content.value }))
    })
  }

  function restoreTiles(): void {
    if (!waiting.value || !game.current.rack.length) return
    draft.restore(waiting.value.tiles, waiting.value.ownMoves !== countOwnMoves(game.current))
    waiting.value = undefined
  }

  onMounted(() => {
    withStorage(removeAbandoned)
    const stored = withStorage((storage) => readStoredDraft(storage.getItem(key) ?? ''))
    if (stored) {
      waiting.value = { tiles: stored.tiles, ownMoves: stored.ownMoves }
      chat.setTyped(chat.typed || stored.typed)
      outbox.restore(stored.unsent)
    }
    watch(() => game.current.rack, restoreTiles, { immediate: true })
    watch(() => JSON.stringify(content.value), save)
    if (stored) save()
  })
}
