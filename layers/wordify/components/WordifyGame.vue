<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Adviser } from '../../../core/game/adviser'
import type { WordifyEvent } from '../../../core/game/events'
import type { TableState } from '../stores/gameState'
import type { GameRecord } from '../../../core/records/record'
import type { LetterTable } from '../../../core/game/tiles'
import type { TileSet } from '../../../core/languages/tileSets'
import type { ConnectionState, GameStateInput } from '../../../core/game/types'
import type { Messages } from '../locales/texts'
import type { IGameCommandSender } from '../session/commandSender'
import GameTable from '../table/GameTable.vue'
import { readSettings, readSource, readState } from '../table/options'
import type { Transport } from '../transport/transport'
import type { Theme } from '../ui/look'

// These are `WordifyOptions`, which documents them. An app with no TypeScript cannot compile props from an import.
const props = withDefaults(
  defineProps<{
    initialState?: GameStateInput | null
    websocketUrl?: string | null
    gameId?: string | null
    tileValues?: LetterTable | null
    tileCounts?: LetterTable | null
    tileSet?: Partial<TileSet> | null
    transport?: Transport | null
    locale?: string | null
    messages?: Messages | null
    theme?: Theme | null
    sound?: boolean | null
    planAhead?: boolean | null
    canChat?: boolean | null
    computers?: readonly (string | null)[] | null
    wordList?: string | null
    isLocal?: boolean | null
    adviser?: Adviser | null
    allowHints?: boolean | null
    fullRecord?: (() => Promise<GameRecord | null>) | null
    onEvent?: ((event: WordifyEvent) => void) | null
    onOtherFrame?: ((command: string, payload: unknown) => void) | null
    onPlayAgain?: (() => unknown) | null
  }>(),
  // Vue would make an absent boolean `false`.
  { canChat: null, allowHints: null },
)

defineSlots<{
  /** The host's own buttons, beside the game's. */
  actions?(): unknown
  /** Stands in place of the chat box, for a visitor who may not chat. */
  'no-chat'?(): unknown
}>()

const table = useTemplateRef<InstanceType<typeof GameTable>>('table')

// Bad props throw in the watchers, so the last good ones stay on show.
const source = shallowRef(readSource(props))
const stateValues = shallowRef(source.value.state.tileValues)
const settings = shallowRef(readSettings(props, stateValues.value))
watch(
  () => readSettings(props, stateValues.value),
  (next) => next && (settings.value = next),
)

function updateState(state: TableState): void {
  // Values that a state has are checked into a new object each time.
  if (state.tileValues && JSON.stringify(state.tileValues) !== JSON.stringify(stateValues.value)) {
    stateValues.value = state.tileValues
  }
  table.value?.session.updateState(state)
}

const tableKey = shallowRef(0)
watch([() => props.initialState, () => props.gameId, () => props.websocketUrl, () => props.transport], () => {
  const [before, next] = [source.value, readSource(props)]
  const isSameGame = next.gameId === before.gameId && next.server === before.server
  // A parent that builds its state inline passes a new, equal object on every render.
  if (isSameGame && JSON.stringify(next.state) === JSON.stringify(before.state)) return
  source.value = next
  if (isSameGame && !next.server) return updateState(next.state)
  stateValues.value = next.state.tileValues
  tableKey.value++
})

defineExpose({
  connectionState: computed((): ConnectionState => table.value?.status.connection ?? 'disconnected'),
  controller: computed((): IGameCommandSender | null => {
    const session = table.value?.session
    return session?.isConnecting.value ? session.controller : null
  }),
  connect: (url?: string): void => table.value?.session.connect(url),
  disconnect: (): void => table.value?.session.controller.disconnect(),
  updateState: (state: GameStateInput): void => updateState(readState(state, 'state', props)),
})
</script>

<template>
  <GameTable ref="table" :key="tableKey" :source="source" :settings="settings" :host="props">
    <template #actions><slot name="actions" /></template>
    <template v-if="$slots['no-chat']" #no-chat><slot name="no-chat" /></template>
  </GameTable>
</template>

<style src="../assets/generated.css"></style>
