<script setup lang="ts">
import { useTexts } from '../../ui/useTexts'
import ScoreChart from '../scores/ScoreChart.vue'

// The score chart as a slider, with a key to its lines. `scores` holds every seat's at each step.
defineProps<{ scores: readonly (readonly number[])[]; names: readonly string[]; shown: number; position: string }>()
defineEmits<{ show: [turns: number] }>()

const { t } = useTexts()
</script>

<template>
  <!-- On a slider, up means more. The other keys are the viewer's. -->
  <div
    data-part="chart"
    class="wf-relative wf-mx-3 [grid-area:chart]"
    role="slider"
    tabindex="0"
    aria-valuemin="0"
    :aria-valuemax="scores.length - 1"
    :aria-valuenow="shown"
    :aria-valuetext="position"
    :aria-label="t('chart')"
    @keydown.up.prevent="$emit('show', shown + 1)"
    @keydown.down.prevent="$emit('show', shown - 1)"
  >
    <ScoreChart :turns="scores" :current="shown" @step="$emit('show', $event)" />
    <div
      class="wf-pointer-events-none wf-absolute wf-top-0 wf-flex wf-max-w-full wf-gap-x-2 wf-text-2xs wf-leading-none wf-text-muted wide:wf-left-7 wide:wf-block wide:wf-w-1/3"
    >
      <div v-for="(name, seat) in names" :key="seat" class="wf-flex wf-min-w-0 wf-items-center wf-gap-1">
        <svg width="18" height="11"><path d="M0 5h18" class="wf-line" :data-seat="seat" /></svg>
        <bdi class="wf-truncate" translate="no">{{ name }}</bdi>
      </div>
    </div>
  </div>
</template>
