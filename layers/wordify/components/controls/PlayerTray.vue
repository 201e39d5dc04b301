<script setup lang="ts">
import { useTable } from '../../composables/table'
import ReplayControls from '../history/ReplayControls.vue'
import TileRack from '../rack/TileRack.vue'
import MoveControls from './MoveControls.vue'
import StatusLine from './StatusLine.vue'

const { game, replay, texts } = useTable()
</script>

<template>
  <div class="wf-tray">
    <StatusLine />
    <TileRack v-if="game.isSeated" />
    <p v-else class="wf-rack-row wf-text-muted">{{ texts.t('watching') }}</p>
    <ReplayControls v-if="replay.index.value !== null" :index="replay.index.value" />
    <MoveControls v-show="!replay.isOn.value" />
  </div>
</template>
