<script setup lang="ts">
import { useTexts } from '../../ui/useTexts'
import type { FreshMove } from './useMoveEffects'

defineProps<{ freshMove: FreshMove; result: string }>()

const CONFETTI = 28

const { t } = useTexts()
</script>

<template>
  <!-- It takes no pointer, so play goes on under it. A screen reader is told of the move itself. -->
  <div
    data-part="celebration"
    class="wf-pointer-events-none wf-absolute wf-inset-0 wf-z-[4] wf-grid wf-place-items-center wf-overflow-clip *:[grid-area:1/1]"
    aria-hidden="true"
  >
    <template v-if="freshMove.isOwn || freshMove.isWin">
      <i v-for="piece in CONFETTI" :key="piece" class="wf-confetti" :style="{ '--wf-order': piece }" />
    </template>
    <b
      class="wf-cheer wf-max-w-[85%] wf-text-center [overflow-wrap:anywhere] wf-rounded-2xl wf-bg-last-move wf-text-tile-text wf-shadow-lg"
      :data-text="freshMove.isWin ? result : `${t('bingo')} +${freshMove.move.score}`"
    />
  </div>
</template>
