<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import MoveList from '../features/history/MoveList.vue'
import PrivateNotes from '../features/notes/PrivateNotes.vue'
import { useNotes } from '../features/notes/useNotes'
import GameRecordButtons from '../features/record/GameRecordButtons.vue'
import SidePanel from '../ui/SidePanel.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

const props = defineProps<{ table: Table }>()

const { game, overlays, replay, lookUps, curtain, notesName, settings, addressed } = props.table
const { t } = useTexts()

function show(index: number): void {
  replay.show(index)
  overlays.showPanel(null)
}

/** A local table plays one game after another under one name. */
const round = shallowRef(0)
watch(
  () => game.current.ended,
  (ended) => !ended && settings.value.isLocal && round.value++,
)
const notes = useNotes(
  () => notesName.value,
  () => round.value,
)
</script>

<template>
  <SidePanel
    :title="t('history')"
    :is-open="overlays.panel.value === 'history'"
    :is-out-of-sight="!overlays.isInView('history')"
    @close="overlays.showPanel(null)"
  >
    <template #tools>
      <!-- The record holds the rack. -->
      <GameRecordButtons
        v-if="game.current.moves.length && !curtain.isDrawn.value"
        :game="game.current"
        :shown="replay.shown.value"
        :tiles="settings.tiles"
      />
    </template>
    <MoveList
      :game="addressed(game.current)"
      :current="replay.index.value"
      :on-show="replay.isPossible.value ? show : undefined"
      :on-define="lookUps.define"
    />
    <slot />
    <PrivateNotes v-show="!curtain.isDrawn.value" v-model="notes" />
  </SidePanel>
</template>
