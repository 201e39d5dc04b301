<script setup lang="ts">
import DownloadButton from '../features/history/DownloadButton.vue'
import MoveList from '../features/history/MoveList.vue'
import SidePanel from '../ui/SidePanel.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

const props = defineProps<{ table: Pick<Table, 'game' | 'session' | 'overlays' | 'replay' | 'unseen'> }>()

const { game, session, overlays, replay, unseen } = props.table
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
    <template #tools><DownloadButton v-if="replay.isPossible.value" :game="game.current" :unseen="unseen" /></template>
    <MoveList
      :game="game.current"
      :current="replay.index.value"
      :on-show="replay.isPossible.value ? show : undefined"
      :on-define="define"
    />
  </SidePanel>
</template>
