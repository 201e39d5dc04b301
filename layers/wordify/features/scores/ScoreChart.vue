<script setup lang="ts">
import { clamp } from '@vueuse/core'
import { computed } from 'vue'
import { useTexts } from '../../ui/useTexts'

const props = defineProps<{
  /** Every seat's score at each step, starting from nothing. */
  turns: readonly (readonly number[])[]
  /** The step on show. */
  current?: number | null
  /** Steps to draw attention to, on a seat's line. */
  marks?: readonly { step: number; seat: number }[]
  /** Pressing or sliding along the chart chooses a step. Keys do that through the buttons beside it. */
  onStep?: (step: number) => void
}>()

const { t } = useTexts()

const last = computed(() => Math.max(1, props.turns.length - 1))

/** Round numbers from the lowest score to past the highest. */
const scale = computed(() => {
  const scores = props.turns.flat()
  const [least, most] = [Math.min(0, ...scores), Math.max(1, ...scores)]
  const unit = 50 * Math.ceil((most - least) / 200)
  const [low, high] = [Math.floor(least / unit), Math.ceil(most / unit)]
  return Array.from({ length: high - low + 1 }, (_, index) => (high - index) * unit)
})

const xOf = (step: number): number => +((step / last.value) * 100).toFixed(1)
const yOf = (score: number): number =>
  +(((scale.value[0]! - score) / (scale.value[0]! - scale.value.at(-1)!)) * 100).toFixed(1)

function choose({ clientX, currentTarget }: MouseEvent): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect()
  props.onStep?.(Math.round(clamp((clientX - left) / width, 0, 1) * last.value))
}

let pressed = { clientX: 0, clientY: 0 }
const press = (event: PointerEvent): void => void (pressed = event)

// A finger that moves up or down is about to scroll the page.
function slide(event: PointerEvent): void {
  const isAcross = Math.abs(event.clientX - pressed.clientX) >= Math.abs(event.clientY - pressed.clientY)
  if (event.buttons && isAcross) choose(event)
}
</script>

<template>
  <div
    class="wf-mt-3 wf-grid wf-grid-cols-[auto_minmax(0,1fr)] wf-gap-1 wf-pr-1 wf-text-2xs wf-leading-none wf-text-muted"
    role="img"
    :aria-label="t('chart')"
  >
    <div class="-wf-my-1 wf-flex wf-flex-col wf-justify-between wf-text-right">
      <span v-for="score in scale" :key="score">{{ score }}</span>
    </div>
    <svg
      class="wf-chart"
      :class="onStep && 'wf-cursor-pointer wf-touch-pan-y'"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      @click="choose"
      @pointerdown="press"
      @pointermove="slide"
    >
      <path :d="`M0 0V100${scale.map((score) => `M0 ${yOf(score)}H100`).join('')}`" class="wf-axes" />
      <path v-if="typeof current === 'number'" :d="`M${xOf(current)} 0V100`" stroke="currentColor" stroke-width="2" />
      <polyline
        v-for="(_, seat) in turns[0]"
        :key="seat"
        class="wf-line"
        :data-seat="seat"
        :points="turns.map((scores, step) => [xOf(step), yOf(scores[seat]!)]).join(' ')"
      />
      <path
        v-for="{ step, seat } in marks"
        :key="step"
        class="wf-chart-mark"
        :d="`M${xOf(step)} ${yOf(turns[step]![seat]!)}h0`"
      />
    </svg>
    <div class="wf-col-start-2 wf-flex wf-justify-between">
      <span>0</span>
      <span>{{ t('chart') }}</span>
      <span>{{ last }}</span>
    </div>
  </div>
</template>
