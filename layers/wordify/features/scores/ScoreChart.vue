<script setup lang="ts">
import { computed } from 'vue'
import { useTexts } from '../../ui/useTexts'

// `turns` holds every seat's score at each step, starting from nothing.
const props = defineProps<{ turns: readonly (readonly number[])[] }>()

const { t } = useTexts()

const lines = computed(() => {
  const { turns } = props
  const [low, high] = [Math.min(...turns.flat()), Math.max(1, ...turns.flat())]
  const pointAt = (turn: number, score: number): string =>
    `${((turn / (turns.length - 1)) * 100).toFixed(1)},${(((high - score) / (high - low)) * 100).toFixed(1)}`
  return turns[0]!.map((_, seat) => turns.map((scores, turn) => pointAt(turn, scores[seat]!)).join(' '))
})
</script>

<template>
  <p class="wf-mt-2 wf-text-xs wf-text-muted" aria-hidden="true">{{ t('chart') }}</p>
  <svg
    class="wf-h-[clamp(48px,var(--wf-board)*0.2,120px)] wf-w-full"
    viewBox="0 -3 100 106"
    preserveAspectRatio="none"
    role="img"
    :aria-label="t('chart')"
  >
    <polyline v-for="(points, seat) in lines" :key="seat" class="wf-line" :data-seat="seat" :points="points" />
  </svg>
</template>
