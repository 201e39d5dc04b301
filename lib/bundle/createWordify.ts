import { effectScope, h, type App, type Ref } from 'vue'
import type { ConnectionState, GameStateInput } from '../../core/game/types'
import type { IGameCommandSender } from '../../layers/wordify/session/commandSender'
import GameTable from '../../layers/wordify/table/GameTable.vue'
import type { WordifyOptions } from '../../layers/wordify/table/options'
import type { GameSlots } from '../../layers/wordify/table/slots'
import { useGame } from '../../layers/wordify/table/useGame'
import { mountApp } from '../shared/mountApp'

export interface WordifyInstance {
  app: App
  /** `null` until `connect`, and again after `disconnect`. */
  readonly controller: IGameCommandSender | null
  connectionState: Readonly<Ref<ConnectionState>>
  /** With no `url`, connects where the game last did. */
  connect(url?: string): void
  disconnect(): void
  /** Throws for a bad state, and keeps the last good one. */
  updateState(state: GameStateInput): void
  /** Disconnects, and removes the game from the page. */
  unmount(): void
}

/** A bare state may stand in place of the options. */
export function optionsFrom(input: WordifyOptions | GameStateInput): WordifyOptions {
  const given = Object(input)
  return !('initialState' in given) && ('players' in given || 'rack' in given) ? { initialState: given } : given
}

/** `createWordify` for an entry that fills the view's slots. */
export function mountGame(element: string | Element, options: WordifyOptions, slots?: GameSlots): WordifyInstance {
  const scope = effectScope(true)
  const { bindings, handle } = scope.run(() => useGame({ ...options }))!
  const { app, unmount } = mountApp(element, () => h(GameTable, bindings.value, slots && { ...slots }))
  app.onUnmount(() => scope.stop())

  return {
    ...handle,
    get controller() {
      return handle.controller.value
    },
    app,
    unmount,
  }
}

/** Shows a game in `element`. Throws, before touching the page, if anything given is wrong. */
export function createWordify(element: string | Element, options: WordifyOptions | GameStateInput): WordifyInstance {
  return mountGame(element, optionsFrom(options))
}
