import { effectScope, h, type App, type Ref } from 'vue'
import type { GameStateInput } from '../../core/game/gameState'
import type { ConnectionState } from '../../core/game/types'
import { createOptionWarner } from '../../core/game/unknownNames'
import { studyLoaderContext, type StudyLoader } from '../../layers/wordify/features/explore/context'
import type { IGameCommandSender } from '../../layers/wordify/session/commandSender'
import GameTable from '../../layers/wordify/table/GameTable.vue'
import { GAME_PROPS, type WordifyOptions } from '../../layers/wordify/table/options'
import type { TableSlots } from '../../layers/wordify/table/slots'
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
  /** For a game on `onMove`: how your own connection stands. The table says and greys what it would for a socket. */
  setConnectionState(state: ConnectionState): void
  /** Disconnects, and removes the game from the page. */
  unmount(): void
}

/** A bare state may stand in place of the options. */
export function optionsFrom(input: WordifyOptions | GameStateInput): WordifyOptions {
  const given = Object(input)
  return !('initialState' in given) && ('players' in given || 'rack' in given) ? { initialState: given } : given
}

/** What every entry's `createWordify` comes to. */
export function mountGame(
  element: string | Element,
  options: WordifyOptions,
  loadStudy: StudyLoader,
  slots?: TableSlots,
): WordifyInstance {
  createOptionWarner(GAME_PROPS)({ ...options })
  const scope = effectScope(true)
  const { bindings, handle } = scope.run(() => useGame({ ...options }))!
  const { app, unmount } = mountApp(
    element,
    () => h(GameTable, bindings.value, slots && { ...slots }),
    () => studyLoaderContext.provide(loadStudy),
  )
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
