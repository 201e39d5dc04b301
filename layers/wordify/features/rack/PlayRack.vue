<script setup lang="ts">
import { ArrowDown, Shuffle } from '@lucide/vue'
import type { Input } from '../../input/useInput'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import TileRack from './TileRack.vue'

// The player's own rack, between its two buttons.
const props = defineProps<{ input: Input; moveCount?: number }>()

const { t } = useTexts()
const { tileActions, drag } = props.input
const { draft } = tileActions
</script>

<template>
  <div class="wf-flex wf-flex-none wf-items-center wf-gap-0.5 [&>button]:wf-h-11 [&>button]:wf-w-[--wf-rack-button]">
    <IconButton
      data-part="recall"
      :icon="ArrowDown"
      :label="t('recall')"
      @mousedown.prevent="tileActions.keepFocusOnBoard"
      @click="tileActions.recall"
    />
    <TileRack
      :draft="draft.tiles"
      :selected="tileActions.selected.value"
      :move-count="moveCount"
      :lifted="drag.tile.value?.id"
      :lifted-slot="drag.slot.value"
      @move="(id, slot) => tileActions.drop(id, { slot })"
    />
    <IconButton
      data-part="shuffle"
      :icon="Shuffle"
      :label="t('shuffle')"
      @mousedown.prevent="tileActions.keepFocusOnBoard"
      @click="draft.shuffle()"
    />
  </div>
</template>
