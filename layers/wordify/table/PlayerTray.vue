<script setup lang="ts">
import MoveControls from '../features/controls/MoveControls.vue'
import ReplayControls from '../features/history/ReplayControls.vue'
import PlayRack from '../features/rack/PlayRack.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'
import StatusLine from './StatusLine.vue'

const props = defineProps<{ table: Table }>()

const { game, replay, input, announcer } = props.table
const { t } = useTexts()
</script>

<template>
  <div class="wf-tray">
    <StatusLine :table="table" />
    <PlayRack v-if="game.isSeated" :input="input" />
    <p v-else class="wf-py-4 wf-text-muted">{{ t('watching') }}</p>
    <ReplayControls
      v-if="replay.index.value !== null"
      :game="game.current"
      :index="replay.index.value"
      @show="replay.show"
      @stop="replay.stop"
      @announce="announcer.announce"
    />
    <MoveControls v-show="!replay.isOn.value" />
  </div>
</template>
