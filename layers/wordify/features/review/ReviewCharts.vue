<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Seat } from '../../../../core/game/game'
import type { GameRecord } from '../../../../core/records/record'
import ScoreChart from '../scores/ScoreChart.vue'
import ChanceChart from './ChanceChart.vue'
import { chancesFor } from './chances'
import type { ReviewedTurn } from './review'
import { useReviewSentences } from './sentences'
import type { TurningPoint } from './turningPoint'

// One chart at a time: `seat`'s chance to win, or the scores, which are all that some games have.
const props = defineProps<{
  record: GameRecord
  turns: readonly ReviewedTurn[]
  seat: Seat
  step: number
  turningPoint?: TurningPoint
}>()
defineEmits<{ show: [index: number] }>()

const CHARTS = ['chanceToWin', 'scores'] as const

const { t } = useReviewSentences()
const chosen = shallowRef<(typeof CHARTS)[number]>('chanceToWin')
const chances = computed(() => chancesFor(props.turns, props.seat))
</script>

<template>
  <div class="wf-review-charts">
    <div v-if="chances.length" class="wf-flex wf-gap-1">
      <button
        v-for="chart in CHARTS"
        :key="chart"
        data-part="chart-choice"
        type="button"
        class="wf-min-h-7 wf-rounded-md wf-px-2.5 wf-text-xs wf-font-semibold wf-text-muted hover:wf-bg-hover aria-pressed:wf-bg-surface-raised aria-pressed:wf-text-text"
        :aria-pressed="chart === chosen"
        @click="chosen = chart"
      >
        {{ t(chart) }}
      </button>
    </div>
    <ChanceChart
      v-if="chances.length && chosen === 'chanceToWin'"
      :chances="chances"
      :seat="seat"
      :name="record.players[seat]!.name"
      :last="turns.length"
      :step="step"
      :turning-point="turningPoint"
      @step="$emit('show', $event - 1)"
    />
    <ScoreChart
      v-else
      :turns="[record.players.map(() => 0), ...turns.map(({ scores }) => scores)]"
      :current="step || null"
      @step="$emit('show', $event - 1)"
    />
  </div>
</template>
