<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../../core/game/game'
import LineChart from '../scores/LineChart.vue'
import type { Chance } from './chances'
import { useReviewSentences } from './sentences'
import { severityOf } from './severity'
import type { TurningPoint } from './turningPoint'

// One seat's chance to win, with both players' mistakes on it. `step` is the move on show.
const props = defineProps<{
  chances: readonly Chance[]
  seat: Seat
  name: string
  last: number
  step: number
  turningPoint?: TurningPoint
  onStep: (step: number) => void
}>()

const { t, percent, nameOf, gradeOf } = useReviewSentences()

const points = computed(() => props.chances.map(({ turn, after }) => ({ step: turn.step, value: after })))
/** The line, closed along the level of an even game. */
const area = computed(() => {
  const line = points.value
  return [{ ...line[0]!, value: 0.5 }, ...line, { ...line.at(-1)!, value: 0.5 }]
})
const mistakes = computed(() =>
  props.chances
    .map((chance) => ({ ...chance, severity: severityOf(chance.turn) }))
    .filter(({ severity }) => severity === 'costly' || severity === 'grave'),
)
const label = computed(() => {
  const shown = points.value.find(({ step }) => step === props.step)
  const whose = t('chanceOf', { name: props.name })
  return shown ? `${whose} · ${percent(shown.value)}` : whose
})
</script>

<template>
  <LineChart
    data-part="win-chart"
    :label="label"
    :scale="[1, 0.5, 0]"
    :format="percent"
    :last="last"
    :lines="[{ seat, points }]"
    :current="step || null"
    :on-step="onStep"
  >
    <template #under="{ xOf, yOf }">
      <rect v-if="turningPoint" class="wf-turning-band" :x="xOf(turningPoint.step - 1)" :width="xOf(2)" height="100" />
      <!-- Each half shows its own part of the area, in the colour of the player who is then the favourite. -->
      <svg
        v-for="(favourite, half) in [seat, 1 - seat]"
        :key="half"
        :y="half * 50"
        height="50"
        :viewBox="`0 ${half * 50} 100 50`"
      >
        <polygon
          class="wf-chance-area"
          :data-seat="favourite"
          :points="area.map((point) => [xOf(point.step), yOf(point.value)]).join(' ')"
        />
      </svg>
    </template>
    <template #default="{ xOf, yOf }">
      <g
        v-for="{ turn, after, severity } in mistakes"
        :key="turn.step"
        data-part="chart-mistake"
        class="wf-chart-mistake"
        :data-severity="severity"
        @click.stop="onStep(turn.step)"
      >
        <title>{{ `${turn.step}. ${nameOf(turn)} ${gradeOf(turn)}` }}</title>
        <path v-for="ring in 3" :key="ring" :d="`M${xOf(turn.step)} ${yOf(after)}h0`" />
      </g>
    </template>
  </LineChart>
</template>
