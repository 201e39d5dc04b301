<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { GameRecord } from '../../../../core/records/record'
import type { ReviewedTurn } from './review'
import { useFollowedRow } from '../history/useFollowedRow'
import ReviewRow from './ReviewRow.vue'
import { useReviewSentences } from './sentences'

const props = defineProps<{
  record: GameRecord
  turns: readonly ReviewedTurn[]
  step: number
  onShow: (index: number) => void
}>()

const { t } = useReviewSentences()

useFollowedRow(
  useTemplateRef<HTMLElement>('list'),
  () => 0,
  () => Math.max(props.step - 1, 0),
)
</script>

<template>
  <div ref="list" class="wf-scroller" role="group" tabindex="0" :aria-label="t('history')">
    <ol>
      <ReviewRow
        v-for="(reviewed, index) in turns"
        :key="index"
        v-memo="[reviewed, reviewed.step === step]"
        :turn="reviewed"
        :name="record.players[reviewed.turn.seat]!.name"
        :is-current="reviewed.step === step"
        @click="onShow(index)"
      />
    </ol>
  </div>
</template>
