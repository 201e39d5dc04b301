<script setup lang="ts">
import { ZoomOut } from '@lucide/vue'
import { computed } from 'vue'
import type { Input } from '../../input/useInput'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import GameBoard from './GameBoard.vue'
import type { BoardScene, LaidTile } from './scene'

// A board that takes tiles: `scene` with the player's draft, arrow and drag on it.
const props = defineProps<{ scene: BoardScene; input: Input; hidesDraft?: boolean }>()

const { tileActions, drag, zoom } = props.input
const { tile: draggedTile, targetMarker } = drag
const { transform } = zoom
const { t } = useTexts()

const withDraft = computed((): BoardScene => {
  const laid = tileActions.draft.candidates.map((entry): LaidTile => ({
    ...entry,
    state: entry === draggedTile.value ? 'lifted' : 'candidate',
  }))
  return {
    ...props.scene,
    laid: [...(props.scene.laid ?? []), ...(props.hidesDraft ? [] : laid)],
    cursor: tileActions.canPlace.value ? tileActions.cursor.value : null,
    active: tileActions.activeSquare.value,
  }
})
</script>

<template>
  <GameBoard :scene="withDraft" :transform="transform" :is-gliding="zoom.isGliding.value" @press="zoom.onPointerDown">
    <div v-if="draggedTile" class="wf-drop-target-layer" :style="{ transform }">
      <div
        :ref="(element) => (targetMarker = element as HTMLElement | null)"
        data-part="drop-target"
        class="wf-drop-target"
      />
    </div>
    <template #over>
      <IconButton
        v-if="transform"
        data-part="zoom-out"
        class="wf-zoom-out"
        :icon="ZoomOut"
        :label="t('zoomOut')"
        @click="zoom.reset"
      />
      <slot />
    </template>
  </GameBoard>
</template>
