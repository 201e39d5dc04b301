<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../../core/game/game'
import type { GameRecord } from '../../../../core/records/record'
import LineChart from '../scores/LineChart.vue'
import ScoreChart from '../scores/ScoreChart.vue'
import { chancesFor, type TurningPoint } from './chances'
import { summaryFor, type ReviewedTurn } from './review'
import { useReviewSentences } from './sentences'

// The chance to win is `seat`'s. A compact layout has room for one chart, and this one says more.
const props = defineProps<{
  record: GameRecord
  turns: readonly ReviewedTurn[]
  seat: Seat
  step: number
  turningPoint?: TurningPoint
}>()
defineEmits<{ show: [index: number] }>()

const { t, percent } = useReviewSentences()

const chances = computed(() =>
  chancesFor(props.turns, props.seat).map(({ turn, after }) => ({ step: turn.step, value: after })),
)
const costliest = computed(() =>
  props.record.players.flatMap((_, seat) =>
    summaryFor(props.turns, seat).costliest.map(({ step }) => ({ step, seat })),
  ),
)
</script>

<template>
  <div class="wf-mx-2 [grid-area:chart] [&_svg]:wf-h-[max(50px,8cqh)]">
    <LineChart
      v-if="chances.length"
      data-part="win-chart"
      class="!wf-mt-1.5"
      :label="t('chanceOf', { name: record.players[seat]!.name })"
      :scale="[1, 0.5, 0]"
      :format="percent"
      :last="turns.length"
      :lines="[{ seat, points: chances }]"
      :marks="chances.filter((point) => point.step === turningPoint?.turn.step)"
      :current="step"
      @step="$emit('show', $event - 1)"
    />
    <ScoreChart
      :class="chances.length ? 'compact:wf-hidden' : '!wf-mt-1.5'"
      :turns="[record.players.map(() => 0), ...turns.map(({ scores }) => scores)]"
      :current="step"
      :marks="costliest"
      @step="$emit('show', $event - 1)"
    />
  </div>
</template>
