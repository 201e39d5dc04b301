<script setup lang="ts">
import type { WordListSize } from '../../../core/game/wordListSize'
import type { Adviser } from '../../../core/game/adviser'
import type { WordifyEvent } from '../../../core/game/events'
import type { Move } from '../../../core/game/move'
import type { GameRecord } from '../../../core/records/record'
import type { LetterTable } from '../../../core/game/tiles'
import type { TileSet } from '../../../core/languages/tileSets'
import type { GameStateInput } from '../../../core/game/types'
import { studyLoaderContext } from '../features/explore/context'
import { loadStudy } from '../features/study/loadStudy'
import type { LinkTo } from '../features/share/links'
import type { Messages } from '../locales/texts'
import GameTable from '../table/GameTable.vue'
import type { HostAction } from '../table/hostActions'
import type { GameSlots } from '../table/slots'
import { useGame } from '../table/useGame'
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
    onMove?: ((move: Move) => unknown) | null
    onChat?: ((message: string) => unknown) | null
    canResign?: boolean | null
    actions?: readonly HostAction[] | null
    locale?: string | null
    messages?: Messages | null
    theme?: Theme | null
    sound?: boolean | null
    planAhead?: boolean | null
    canChat?: boolean | null
    computers?: readonly (string | null)[] | null
    invitedSeats?: readonly number[] | null
    wordList?: string | null
    wordListSize?: WordListSize | Promise<WordListSize | null> | null
    isLocal?: boolean | null
    adviser?: Adviser | null
    allowHints?: boolean | null
    fullRecord?: (() => Promise<GameRecord | null>) | null
    linkTo?: LinkTo | null
    onEvent?: ((event: WordifyEvent) => void) | null
    onOtherFrame?: ((command: string, payload: unknown) => void) | null
    onPlayAgain?: (() => unknown) | null
  }>(),
  // Vue would make an absent boolean `false`.
  { canChat: null, allowHints: null },
)

defineSlots<GameSlots>()
studyLoaderContext.provide(loadStudy)

const { bindings, handle } = useGame(props)
defineExpose(handle)
</script>

<template>
  <GameTable v-bind="bindings">
    <template v-if="$slots.actions" #actions="game"><slot name="actions" v-bind="game" /></template>
    <template v-if="$slots.banner" #banner="table"><slot name="banner" v-bind="table" /></template>
    <template v-if="$slots['no-chat']" #no-chat><slot name="no-chat" /></template>
  </GameTable>
</template>
