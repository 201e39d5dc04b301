<script setup lang="ts">
import { BOARD_SIZE, columnName } from '../../../../core/game/board'
import { flag } from '../../ui/flag'
import { useTexts } from '../../ui/useTexts'
import BoardRow from './BoardRow'
import type { BoardScene } from './scene'
import { useBoardCells } from './useBoardCells'

// Its side is --wf-board. The default slot lies over the squares, and `over` over the whole board.
const props = defineProps<{ scene: BoardScene; transform?: string; isGliding?: boolean }>()
defineEmits<{ press: [event: PointerEvent] }>()

// A line for each, so that one element labels a whole side.
const lines = Array.from({ length: BOARD_SIZE }, (_, index) => index + 1)
const columnNames = lines.map(columnName).join('\n')
const rowNames = lines.join('\n')

const texts = useTexts()
const rows = useBoardCells(() => props.scene, texts)
</script>

<template>
  <div class="wf-board" :data-zoomed="flag(transform)" :data-needs-coordinates="flag(scene.needsCoordinates)">
    <div v-show="!transform" class="wf-column-names" aria-hidden="true" :data-text="columnNames" />
    <div v-show="!transform" class="wf-row-names" aria-hidden="true" :data-text="rowNames" />
    <div class="wf-board-window" @pointerdown="$emit('press', $event)">
      <div
        data-part="board"
        class="wf-squares"
        :class="isGliding && 'wf-gliding'"
        translate="no"
        role="grid"
        :aria-label="texts.t('board')"
        :style="{ transform }"
      >
        <BoardRow v-for="(cells, y) in rows" :key="y" :cells="cells" />
      </div>
      <slot />
    </div>
    <slot name="over" />
  </div>
</template>
