<script setup lang="ts">
import MoveList from '../features/history/MoveList.vue'
import GameRecordButtons from '../features/record/GameRecordButtons.vue'
import SidePanel from '../ui/SidePanel.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

const props = defineProps<{ table: Pick<Table, 'game' | 'session' | 'overlays' | 'replay' | 'settings'> }>()

const { game, session, overlays, replay, settings } = props.table
const { t } = useTexts()

function show(index: number): void {
  replay.show(index)
  overlays.showPanel(null)
}

function define(word: string): void {
  const isAsked = session.controller.requestDefinition(word)
  // The answer comes in the chat, and a refusal on the main view.
  if (overlays.panel.value) overlays.showPanel(isAsked ? 'chat' : null)
}
</script>

<template>
  <SidePanel :title="t('history')" :is-open="overlays.panel.value === 'history'" @close="overlays.showPanel(null)">
    <template #tools
      ><GameRecordButtons
        v-if="game.current.moves.length"
        :game="game.current"
        :shown="replay.shown.value"
        :tiles="settings.tiles"
    /></template>
    <MoveList
      :game="game.current"
      :current="replay.index.value"
      :on-show="replay.isPossible.value ? show : undefined"
      :on-define="define"
    />
  </SidePanel>
</template>
