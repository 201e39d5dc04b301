<script setup lang="ts">
import { studyLoaderContext } from '../features/explore/context'
import { loadStudy } from '../features/study/loadStudy'
import GameTable from '../table/GameTable.vue'
import type { GameSlots } from '../table/slots'
import { useGame } from '../table/useGame'
import { GAME_PROPS } from '../table/options'
import { warnOfUnknownProps } from '../ui/optionProps'

const props = defineProps(GAME_PROPS)
warnOfUnknownProps()

defineSlots<GameSlots>()
studyLoaderContext.provide(loadStudy)

const { bindings, handle } = useGame(props)
defineExpose(handle)
</script>

<template>
  <GameTable v-bind="bindings">
    <template v-if="$slots.actions" #actions="game"><slot name="actions" v-bind="game" /></template>
    <template v-if="$slots.banner" #banner="table"><slot name="banner" v-bind="table" /></template>
    <template v-if="$slots.offer" #offer="table"><slot name="offer" v-bind="table" /></template>
    <template v-if="$slots['no-chat']" #no-chat><slot name="no-chat" /></template>
  </GameTable>
</template>
