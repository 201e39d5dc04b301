<script setup lang="ts">
import type { ReviewedTurn } from './review'
import { useReviewSentences } from './sentences'

defineProps<{ turn: ReviewedTurn }>()

const COLOURS = {
  foundBest: 'wf-text-accent',
  smallMiss: 'wf-text-warning',
  largeMiss: 'wf-text-danger',
  missedBingo: 'wf-text-danger',
}

const { t, gradeOf } = useReviewSentences()
</script>

<template>
  <span
    v-if="turn.verdict"
    class="wf-whitespace-nowrap wf-rounded-md wf-border wf-px-1.5 wf-text-xs wf-font-semibold"
    :class="COLOURS[turn.verdict.grade]"
    >{{ gradeOf(turn) }}</span
  >
  <em v-else-if="turn.isChallengedOff" class="wf-text-xs wf-text-muted">{{ t('wasChallengedOff') }}</em>
</template>
