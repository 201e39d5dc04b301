<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'
import { scoresByMove } from '../../core/history'

const { game, texts } = useTable()

/** From nothing, through every move, to the final scores with their end bonuses. */
const lines = computed(() => {
  const { players } = game.current
  const turns = [players.map(() => 0), ...scoresByMove(game.current), players.map(({ score }) => score)]
  const [low, high] = [Math.min(...turns.flat()), Math.max(1, ...turns.flat())]
  const pointAt = (turn: number, score: number): string =>
    `${((turn / (turns.length - 1)) * 100).toFixed(1)},${(((high - score) / (high - low)) * 100).toFixed(1)}`
  return players.map((_, seat) => turns.map((scores, turn) => pointAt(turn, scores[seat]!)).join(' '))
})
</script>

<template>
  <p class="wf-rank-note wf-mt-2" aria-hidden="true">{{ texts.t('chart') }}</p>
  <svg class="wf-chart" viewBox="0 -3 100 106" preserveAspectRatio="none" role="img" :aria-label="texts.t('chart')">
    <polyline v-for="(points, seat) in lines" :key="seat" class="wf-line" :data-seat="seat" :points="points" />
  </svg>
</template>
