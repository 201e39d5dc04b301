import { createPinia, disposePinia, setActivePinia, type Pinia } from 'pinia'
import { onScopeDispose } from 'vue'
import type { CheckedGameState } from './gameState'
import { createChatStore, type ChatStore } from './chat'
import { createDraftStore, type DraftStore } from './draft'
import { createGameStore, type GameStore } from './game'
import { createStatusStore, type StatusStore } from './status'

export interface Stores {
  game: GameStore
  draft: DraftStore
  chat: ChatStore
  status: StatusStore
}

/** One game's stores, in a Pinia of their own that lasts as long as the current effect scope. */
export function createStores(state: CheckedGameState, planAhead: () => boolean, hostPinia?: Pinia): Stores {
  const pinia = createPinia()
  onScopeDispose(() => disposePinia(pinia))
  const game = createGameStore(pinia, state.game)
  const stores: Stores = {
    game,
    draft: createDraftStore(pinia, game, planAhead),
    chat: createChatStore(pinia, game),
    status: createStatusStore(pinia),
  }

  // Pinia makes a store's instance the active one at every action. The host's `useStore()` calls must not find ours.
  const restoreHostPinia = (): unknown => setActivePinia(hostPinia)
  // Detached, since the session still calls actions as the scope ends.
  for (const store of Object.values(stores) as Stores['game'][]) store.$onAction(restoreHostPinia, true)

  stores.chat.replace(state.chat)
  stores.draft.setPotentialScore(state.potentialScore)
  return stores
}
