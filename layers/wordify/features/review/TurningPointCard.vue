<script setup lang="ts">
import type { GameRecord } from '../../../../core/records/record'
import MoveName from './MoveName.vue'
import { useReviewSentences } from './sentences'
import type { TurningPoint } from './turningPoint'

defineProps<{ point: TurningPoint; players: GameRecord['players'] }>()
defineEmits<{ show: [index: number] }>()

const SEVERITIES = { goodMove: 'best', mistake: 'grave', phony: 'harmless', luck: 'harmless' }

const { t, percent } = useReviewSentences()
</script>

<template>
  <div data-part="turning-point" class="wf-mb-2 wf-rounded-md wf-bg-surface-raised wf-p-1">
    <p class="wf-p-1 [overflow-wrap:anywhere]">
      <b class="wf-block">{{ t('turningPoint', { first: point.step, second: point.step + 1 }) }}</b>
      {{ t('chanceFell', { name: players[point.loser]!.name, from: percent(point.from), to: percent(point.to) }) }}
    </p>
    <button
      v-for="{ turn, cause } in point.moves"
      :key="turn.step"
      type="button"
      class="wf-advice"
      @click="$emit('show', turn.step - 1)"
    >
      <span>{{ turn.step }}</span>
      <b><MoveName :move="turn" /></b>
      <span v-if="cause" class="wf-grade" :data-severity="SEVERITIES[cause]">{{ t(cause) }}</span>
    </button>
  </div>
</template>
