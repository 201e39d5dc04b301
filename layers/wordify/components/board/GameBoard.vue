<script setup lang="ts">
import { useTable } from '../../composables/table'
import { useBoardCells } from '../../composables/useBoardCells'
import type { BoardZoom } from '../../composables/useBoardZoom'
import { BOARD_SIZE, columnName } from '../../core/board'
import ResultCard from '../scores/ResultCard.vue'
import BoardRow from './BoardRow'

const props = defineProps<{ zoom: BoardZoom }>()

const table = useTable()
const { texts, replay, result } = table
const { tile: draggedTile, sight } = table.pointer.drag
const { transform } = props.zoom
const rows = useBoardCells(table)

// A line for each, so that one element labels a whole side.
const lines = Array.from({ length: BOARD_SIZE }, (_, index) => index + 1)
const columnNames = lines.map(columnName).join('\n')
const rowNames = lines.join('\n')
</script>

<template>
  <div class="wf-board" :class="{ 'wf-replaying': replay.isOn.value }">
    <div v-show="!transform" class="wf-column-names" aria-hidden="true" :data-text="columnNames" />
    <div v-show="!transform" class="wf-row-names" aria-hidden="true" :data-text="rowNames" />
    <div class="wf-board-window" @pointerdown="zoom.onPointerDown">
      <div data-part="board" class="wf-squares" role="grid" :aria-label="texts.t('board')" :style="{ transform }">
        <BoardRow v-for="(cells, y) in rows" :key="y" :cells="cells" />
      </div>
      <div v-if="draggedTile" class="wf-sight-layer" :style="{ transform }">
        <div :ref="(element) => (sight = element as HTMLElement | null)" data-part="drop-target" class="wf-sight" />
      </div>
    </div>
    <ResultCard v-if="result.isShown.value" />
  </div>
</template>
