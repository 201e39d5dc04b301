import { computed, h, shallowRef, type App, type Ref } from 'vue'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import type { ConnectionState, GameStateInput } from '../../core/game/types'
import type { IGameCommandSender } from '../../layers/wordify/session/commandSender'
import { readSettings, readSource, type WordifyOptions } from '../../layers/wordify/table/options'
import { createViewApp, declaredProps, findContainer } from '../shared/mounting'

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

type Game = InstanceType<typeof WordifyGame>

/** Written out, since the declarations are built without the component's types. */
type GameSlots = Partial<Record<'actions' | 'no-chat', () => unknown>>

/** A bare state may stand in place of the options. */
export function optionsFrom(input: WordifyOptions | GameStateInput): WordifyOptions {
  const given = Object(input)
  return !('initialState' in given) && ('players' in given || 'rack' in given) ? { initialState: given } : given
}

/** `createWordify` for an entry that fills the view's slots. */
export function mountGame(element: string | Element, options: WordifyOptions, slots?: GameSlots): WordifyInstance {
  const container = findContainer(element)
  const props = declaredProps<WordifyOptions>(WordifyGame, options)
  // Vue would only log what the component throws.
  readSource(props)
  readSettings(props)

  const mounted = shallowRef<Game>()
  const app = createViewApp(() => h(WordifyGame, { ...props, ref: mounted }, slots))
  app.mount(container)
  const game = mounted.value!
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

/** Shows a game in `element`. Throws, before touching the page, if anything given is wrong. */
export function createWordify(element: string | Element, options: WordifyOptions | GameStateInput): WordifyInstance {
  return mountGame(element, optionsFrom(options))
}
