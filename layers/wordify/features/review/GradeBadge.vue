<script setup lang="ts">
import type { ReviewedTurn } from './review'
import { useReviewSentences } from './sentences'
import { severityOf } from './severity'

defineProps<{ turn: ReviewedTurn }>()

const { t, gradeOf } = useReviewSentences()
</script>

<template>
  <span v-if="turn.verdict || turn.isChallengedOff" class="wf-grade" :data-severity="severityOf(turn)">{{
    gradeOf(turn) || t('wasChallengedOff')
  }}</span>
</template>
