import { computed, createApp, type App, type Ref } from 'vue'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import type { ConnectionState, GameState } from '../../layers/wordify/core/types'
import type { IGameCommandSender } from '../../layers/wordify/session/commandSender'
import { readSettings, readSource, type WordifyOptions } from '../../layers/wordify/table/options'
import { declaredProps, findContainer } from '../shared/mounting'

export interface WordifyInstance {
  app: App
  /** `null` until `connect`, and again after `disconnect`. */
  readonly controller: IGameCommandSender | null
  connectionState: Readonly<Ref<ConnectionState>>
  /** With no `url`, connects where the game last did. */
  connect(url?: string): void
  disconnect(): void
  /** Throws for a bad state, and keeps the last good one. */
  updateState(state: GameState): void
  /** Disconnects, and removes the game from the page. */
  unmount(): void
}

function propsFrom(input: WordifyOptions | GameState): WordifyOptions {
  const given = Object(input)
  if (!('initialState' in given) && ('players' in given || 'rack' in given)) return { initialState: given }
  return declaredProps(WordifyGame, given)
}

/** Shows a game in `element`. Throws, before touching the page, if anything given is wrong. */
export function createWordify(element: string | Element, options: WordifyOptions | GameState): WordifyInstance {
  const container = findContainer(element)
  const props = propsFrom(options)
  // Vue would only log what the component throws.
  readSource(props)
  readSettings(props)

  // PrimeVue's plugin holds only themes and defaults, which our components are given as props.
  const app = createApp(WordifyGame, { ...props })
  const game = app.mount(container) as InstanceType<typeof WordifyGame>
  let isMounted = true

  return {
    app,
    get controller() {
      return game.controller
    },
    connectionState: computed(() => game.connectionState),
    connect: game.connect,
    disconnect: game.disconnect,
    updateState: game.updateState,
    unmount() {
      if (isMounted) app.unmount()
      isMounted = false
    },
  }
}
