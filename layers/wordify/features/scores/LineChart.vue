<script setup lang="ts">
import { clamp } from '@vueuse/core'

interface Point {
  step: number
  value: number
}

// The slots draw under the lines and over them, on a plot that is 100 by 100.
const props = defineProps<{
  label: string
  /** The values that are ruled, the highest first. */
  scale: readonly number[]
  /** Puts one of them into words. */
  format?: (value: number) => string
  /** The steps run from 0 to this. */
  last: number
  lines: readonly { seat: number; points: readonly Point[] }[]
  /** The step on show. */
  current?: number | null
  /** Pressing or sliding along the chart chooses a step. Keys do that through the buttons beside it. */
  onStep?: (step: number) => void
}>()

const xOf = (step: number): number => +((step / props.last) * 100).toFixed(1)
const yOf = (value: number): number =>
  +(((props.scale[0]! - value) / (props.scale[0]! - props.scale.at(-1)!)) * 100).toFixed(1)

function choose({ clientX, currentTarget }: MouseEvent): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect()
  props.onStep?.(Math.round(clamp((clientX - left) / width, 0, 1) * props.last))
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
    :aria-label="label"
  >
    <div class="-wf-my-1 wf-flex wf-flex-col wf-justify-between wf-text-right">
      <span v-for="value in scale" :key="value">{{ format?.(value) ?? value }}</span>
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
      <path :d="`M0 0V100${scale.map((value) => `M0 ${yOf(value)}H100`).join('')}`" class="wf-axes" />
      <slot name="under" :x-of="xOf" :y-of="yOf" />
      <path v-if="typeof current === 'number'" :d="`M${xOf(current)} 0V100`" stroke="currentColor" stroke-width="2" />
      <polyline
        v-for="{ seat, points } in lines"
        :key="seat"
        class="wf-line"
        :data-seat="seat"
        :points="points.map(({ step, value }) => [xOf(step), yOf(value)]).join(' ')"
      />
      <slot :x-of="xOf" :y-of="yOf" />
    </svg>
    <div class="wf-col-start-2 wf-flex wf-justify-between">
      <span>0</span>
      <span class="wf-truncate wf-px-1 wf-leading-tight">{{ label }}</span>
      <span>{{ last }}</span>
    </div>
  </div>
</template>
