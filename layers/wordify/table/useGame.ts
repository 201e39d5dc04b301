import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { GameStateInput } from '../../../core/game/gameState'
import type { ConnectionState } from '../../../core/game/types'
import type { CallbackServer } from '../session/callbackBackend'
import type { IGameCommandSender } from '../session/commandSender'
import type { Session } from '../session/session'
import type { CheckedGameState } from '../stores/gameState'
import type { StatusStore } from '../stores/status'
import { readSettings, readSource, readState } from './options'
import type { GameSource, HostCallbacks, TableSettings, WordifyOptions } from './options'

/** What a host can do with a game on show. */
export interface GameHandle {
  connectionState: ComputedRef<ConnectionState>
  controller: ComputedRef<IGameCommandSender | null>
  connect(url?: string): void
  disconnect(): void
  updateState(state: GameStateInput): void
  setConnectionState(state: ConnectionState): void
}

interface TableBindings {
  key: number
  ref: Ref
  source: GameSource
  settings: TableSettings
  host: HostCallbacks
}

/** Follows `read`, whose first error is thrown here. A later one goes to Vue, and the last good value stays. */
function lastGood<Value>(read: () => Value): Readonly<Ref<Value>> {
  // A computed that threw would break the render that brought the bad value.
  const outcome = computed(() => {
    try {
      return { value: read() }
    } catch (error) {
      return { error }
    }
  })
  function valueOrThrow(): Value {
    if ('error' in outcome.value) throw outcome.value.error
    return outcome.value.value
  }
  const good = shallowRef(valueOrThrow())
  watch(outcome, () => (good.value = valueOrThrow()))
  return good
}

/**
 * Checks a host's options, once, and follows them if they are reactive. It gives what to bind to `GameTable`, which
 * checks nothing. It needs no component, so that an entry can call it before it mounts one.
 */
export function useGame(options: WordifyOptions): { bindings: ComputedRef<TableBindings>; handle: GameHandle } {
  const table = shallowRef<{ session: Session; status: StatusStore } | null>(null)
  const tableKey = ref(0)
  // The options are read at each call, as a parent's inline functions are new on every render.
  const callbacks: CallbackServer = {
    onMove: (move) => options.onMove?.(move),
    onChat: (message) => options.onChat?.(message),
    hasChat: () => !!options.onChat,
    readState: (state, field) => readState(state, field, options),
    showState,
  }
  const source = shallowRef(readSource(options, callbacks))
  const stateValues = shallowRef(source.value.state.tileValues)
  const settings = lastGood(() => readSettings(options, stateValues.value))

  function showState(state: CheckedGameState): void {
    // Values that a state has are checked into a new object each time.
    if (state.tileValues && JSON.stringify(state.tileValues) !== JSON.stringify(stateValues.value)) {
      stateValues.value = state.tileValues
    }
    table.value?.session.updateState(state)
  }

  const sourceOptions = [
    () => options.initialState,
    () => options.gameId,
    () => options.websocketUrl,
    () => options.transport,
    () => !options.onMove,
  ]
  watch(sourceOptions, () => {
    const [before, next] = [source.value, readSource(options, callbacks)]
    const isSameGame = next.gameId === before.gameId && next.server === before.server
    // A parent that builds its state inline passes a new, equal object on every render.
    if (isSameGame && JSON.stringify(next.state) === JSON.stringify(before.state)) return
    source.value = next
    if (isSameGame && (!next.server || next.server === callbacks)) return showState(next.state)
    stateValues.value = next.state.tileValues
    tableKey.value++
  })

  return {
    bindings: computed(() => ({
      key: tableKey.value,
      ref: table,
      source: source.value,
      settings: settings.value,
      host: options,
    })),
    handle: {
      connectionState: computed(() => table.value?.status.connection ?? 'disconnected'),
      controller: computed(() => {
        const session = table.value?.session
        return session?.isConnecting.value ? session.controller : null
      }),
      connect: (url) => table.value?.session.connect(url),
      disconnect: () => table.value?.session.controller.disconnect(),
      setConnectionState: (state) => table.value?.session.setConnectionState(state),
      updateState: (state) => showState(readState(state, 'state', options)),
    },
  }
}
