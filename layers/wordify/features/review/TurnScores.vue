<script setup lang="ts">
import { computed } from 'vue'
import type { GameRecord } from '../../../../core/records/record'
import type { ReviewedTurn } from './review'

// The score before a turn. There is room for two: the mover's, and the highest of the others.
const props = defineProps<{ turn: ReviewedTurn; players: GameRecord['players'] }>()

const seats = computed(() => {
  const { scoresBefore, turn } = props.turn
  const others = [...scoresBefore.keys()].filter((seat) => seat !== turn.seat)
  return [turn.seat, ...others.sort((a, b) => scoresBefore[b]! - scoresBefore[a]!).slice(0, 1)].sort()
})
</script>

<template>
  <div data-part="turn-scores" class="wf-max-w-[32%] wf-flex-none wf-px-1 wf-text-sm wf-leading-tight">
    <p
      v-for="seat in seats"
      :key="seat"
      class="wf-flex wf-justify-between wf-gap-2"
      :class="seat !== turn.turn.seat && 'wf-text-muted'"
    >
      <bdi class="wf-truncate">{{ players[seat]!.name }}</bdi> <b>{{ turn.scoresBefore[seat] }}</b>
    </p>
  </div>
</template>
