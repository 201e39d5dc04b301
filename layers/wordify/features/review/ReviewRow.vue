<script setup lang="ts">
import { Check, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { notationOf } from '../../../../core/game/history'
import type { ReviewedTurn } from './review'
import { useReviewSentences } from './sentences'
import { severityOf } from './severity'
import { isBingo } from './verdict'

// A move in the review's history. Every row has the same columns, so its mark is brief, with the words as its title.
const props = defineProps<{ turn: ReviewedTurn; name: string; isCurrent: boolean }>()

const { t, nameOf, gradeOf, costInWords } = useReviewSentences()

const mark = computed(() => (props.turn.isChallengedOff ? t('wasChallengedOff') : gradeOf(props.turn)))
</script>

<template>
  <li
    data-part="move"
    :data-kind="turn.type"
    :data-loss="turn.verdict?.loss"
    :aria-current="isCurrent || undefined"
    class="wf-review-row"
  >
    <button type="button" translate="no" :title="t('showMove', { number: turn.step })">
      {{ turn.play ? notationOf(turn.play) : '–' }}
    </button>
    <span class="wf-truncate wf-text-base wf-text-text">
      <b v-if="turn.play" data-part="word" translate="no" :class="turn.isChallengedOff && 'wf-line-through'">{{
        turn.words[0]
      }}</b>
      <em v-else>{{ nameOf(turn) }}</em>
    </span>
    <b data-part="move-score" class="wf-text-right wf-text-base wf-text-text">{{
      turn.isChallengedOff ? 0 : turn.turn.score
    }}</b>
    <span v-if="mark" class="wf-grade" :data-severity="severityOf(turn)" :title="mark">
      <span class="wf-sr-only">{{ mark }}</span>
      <Undo2 v-if="turn.isChallengedOff" :size="14" aria-hidden="true" />
      <span v-else-if="turn.verdict!.isMiss" aria-hidden="true">−{{ costInWords(turn.verdict!) }}</span>
      <Check v-else :size="14" :stroke-width="3" aria-hidden="true" />
    </span>
    <span class="wf-col-start-2 wf-flex wf-min-w-0 wf-gap-1.5">
      <bdi class="wf-truncate" translate="no">{{ name }}</bdi>
      <b v-if="isBingo(turn) && !turn.isChallengedOff" data-part="bingo" class="wf-text-accent">{{ t('bingo') }}</b>
    </span>
    <span class="wf-text-right" :title="t('total')">{{
      (turn.isChallengedOff ? turn.scoresBefore : turn.scores)[turn.turn.seat]
    }}</span>
  </li>
</template>
