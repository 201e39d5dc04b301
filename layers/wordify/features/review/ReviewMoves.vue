<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { GameRecord } from '../../../../core/records/record'
import type { ReviewedTurn } from './review'
import { useTexts } from '../../ui/useTexts'
import MoveRow from '../history/MoveRow.vue'
import { useFollowedRow } from '../history/useFollowedRow'
import GradeBadge from './GradeBadge.vue'

const props = defineProps<{
  record: GameRecord
  turns: readonly ReviewedTurn[]
  step: number
  onShow: (index: number) => void
}>()

const { t } = useTexts()

useFollowedRow(
  useTemplateRef<HTMLElement>('list'),
  () => 0,
  () => Math.max(props.step - 1, 0),
)
</script>

<template>
  <div ref="list" class="wf-scroller" role="group" tabindex="0" :aria-label="t('history')">
    <ol>
      <MoveRow
        v-for="(reviewed, index) in turns"
        :key="index"
        :data-loss="reviewed.verdict?.loss"
        :move="{ ...reviewed.turn, type: reviewed.type, words: reviewed.words.map((word) => ({ word })) }"
        :index="index"
        :name="record.players[reviewed.turn.seat]!.name"
        :total="reviewed.turn.total"
        :is-current="reviewed.step === step"
        :on-show="onShow"
      >
        <GradeBadge :turn="reviewed" />
      </MoveRow>
    </ol>
  </div>
</template>
