<script setup lang="ts">
import type { Drag } from '../../input/pointer/useDrag'
import { TileFace } from '../../ui/TileFace'

const props = defineProps<{ drag: Drag }>()

const { tile: dragged, draggedElement } = props.drag
</script>

<template>
  <div
    v-if="dragged"
    :ref="(element) => (draggedElement = element as HTMLElement | null)"
    class="wf-dragged"
    translate="no"
    aria-hidden="true"
  >
    <TileFace data-part="dragged-tile" :tile="dragged.tile" />
  </div>
</template>
