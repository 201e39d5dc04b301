<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { useTexts } from '../../ui/useTexts'
import ScoreChart from '../scores/ScoreChart.vue'

// The score chart as a slider. `scores` holds every seat's at each step. The slot lies over the chart.
const props = defineProps<{
  scores: readonly (readonly number[])[]
  names: readonly string[]
  shown: number
  position: string
}>()
const emit = defineEmits<{ show: [turns: number] }>()

const { t } = useTexts()
const chart = useTemplateRef<HTMLElement>('chart')

function follow({ clientX, pointerId }: PointerEvent): void {
  if (!chart.value!.hasPointerCapture(pointerId)) return
  const { left, width } = chart.value!.getBoundingClientRect()
  emit('show', Math.round(((clientX - left) / width) * (props.scores.length - 1)))
}

// A finger that comes down here may be about to scroll the page, so the first step waits for it to move or lift.
function grab({ button, pointerId }: PointerEvent): void {
  if (!button) chart.value!.setPointerCapture(pointerId)
}

// On a slider, up means more.
function raise(by: number): void {
  emit('show', props.shown + by)
}
</script>

<template>
  <div
    ref="chart"
    data-part="chart"
    role="slider"
    tabindex="0"
    aria-valuemin="0"
    :aria-valuemax="scores.length - 1"
    :aria-valuenow="shown"
    :aria-valuetext="position"
    :aria-label="t('chart')"
    @pointerdown="grab"
    @pointermove="Math.abs($event.movementY) > Math.abs($event.movementX) || follow($event)"
    @pointerup="follow"
    @keydown.up.prevent="raise(1)"
    @keydown.down.prevent="raise(-1)"
  >
    <ScoreChart :turns="scores" />
    <div class="wf-absolute wf-left-0 wf-top-0 wf-max-w-[50%] wf-text-2xs wf-leading-none wf-text-muted">
      <div v-for="(name, seat) in names" :key="seat" class="wf-flex wf-items-center wf-gap-1">
        <svg width="18" height="11"><path d="M0 5h18" class="wf-line" :data-seat="seat" /></svg>
        <bdi class="wf-truncate">{{ name }}</bdi>
      </div>
    </div>
    <span
      class="wf-absolute wf-top-0 wf-h-full wf-border-l"
      :style="{ left: `${(shown / (scores.length - 1)) * 100}%` }"
    />
    <slot />
  </div>
</template>
