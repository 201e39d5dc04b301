<script setup lang="ts">
import type { Cell } from '../../composables/useBoardCells'
import { flag } from '../common/flag'
import TileFace from '../common/TileFace'

defineProps<{ cells: Cell[] }>()
</script>

<template>
  <div class="wf-row" role="row">
    <div
      v-for="cell in cells"
      :key="cell.name"
      v-memo="[cell]"
      role="gridcell"
      :data-square="cell.name"
      :data-premium="cell.type"
      :data-cursor="cell.arrow"
      :tabindex="cell.isActive ? 0 : -1"
      :aria-label="cell.label"
    >
      <TileFace
        v-if="cell.tile"
        :tile="cell.tile"
        :data-candidate="flag(cell.state === 'candidate' || cell.state === 'lifted')"
        :data-lifted="flag(cell.state === 'lifted')"
        :data-last-move="flag(cell.state === 'lastMove')"
      />
      <template v-else>{{ cell.mark }}</template>
      <span v-if="cell.scoreSide" data-part="last-move-score" :data-side="cell.scoreSide" class="wf-last-score">{{
        cell.score
      }}</span>
    </div>
  </div>
</template>
