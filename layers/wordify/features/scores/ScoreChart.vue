<script setup lang="ts">
import { computed } from 'vue'
import { useTexts } from '../../ui/useTexts'
import LineChart from './LineChart.vue'

// Its other attributes are `LineChart`'s.
const props = defineProps<{
  /** Every seat's score at each step, starting from nothing. */
  turns: readonly (readonly number[])[]
}>()

const { t } = useTexts()

/** Round numbers from the lowest score to past the highest. */
const scale = computed(() => {
  const scores = props.turns.flat()
  const [least, most] = [Math.min(0, ...scores), Math.max(1, ...scores)]
  const unit = 50 * Math.ceil((most - least) / 200)
  const [low, high] = [Math.floor(least / unit), Math.ceil(most / unit)]
  return Array.from({ length: high - low + 1 }, (_, index) => (high - index) * unit)
})

const lines = computed(() =>
  props.turns[0]!.map((_, seat) => ({
    seat,
    points: props.turns.map((scores, step) => ({ step, value: scores[seat]! })),
  })),
)
</script>

<template>
  <LineChart :label="t('chart')" :scale="scale" :last="Math.max(1, turns.length - 1)" :lines="lines" />
</template>
