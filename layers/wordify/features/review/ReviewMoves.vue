<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { GameRecord } from '../../../../core/records/record'
import type { ReviewedTurn } from './review'
import MoveRow from '../history/MoveRow.vue'
import { useFollowedRow } from '../history/useFollowedRow'
import GradeBadge from './GradeBadge.vue'
import { useReviewSentences } from './sentences'

const props = defineProps<{
  record: GameRecord
  turns: readonly ReviewedTurn[]
  step: number
  onShow: (index: number) => void
}>()

const { t, percent } = useReviewSentences()

/** Seven tiles that were challenged off are no bingo. */
function rowOf({ turn, type, play, words, isChallengedOff }: ReviewedTurn): InstanceType<typeof MoveRow>['move'] {
  const counted = play && isChallengedOff ? { ...play, placements: [] } : play
  const count = turn.type === 'exchange' ? (turn.count ?? undefined) : undefined
  return { ...turn, type, count, play: counted, words: words.map((word) => ({ word })) }
}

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
        v-memo="[reviewed, reviewed.step === step, t('history')]"
        :data-loss="reviewed.verdict?.loss"
        :move="rowOf(reviewed)"
        :index="index"
        :name="record.players[reviewed.turn.seat]!.name"
        :total="reviewed.turn.total"
        :is-current="reviewed.step === step"
        :on-show="onShow"
      >
        <GradeBadge :turn="reviewed" />{{ ' ' }}
        <span
          v-if="reviewed.ranking?.tried?.winChance !== undefined"
          data-part="win-chance"
          class="wf-whitespace-nowrap"
        >
          {{ t('toWin', { chance: percent(reviewed.ranking.tried.winChance) }) }}
        </span>
      </MoveRow>
    </ol>
  </div>
</template>
