<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { isMove } from '../../../../core/records/recordGame'
import { useTexts } from '../../ui/useTexts'
import MoveRow from '../history/MoveRow.vue'
import { useFollowedRow } from '../history/useFollowedRow'
import type { ToldTurn } from './sentences'

const props = defineProps<{ turns: readonly ToldTurn[]; shown: number }>()
const emit = defineEmits<{ show: [turns: number] }>()

const { t } = useTexts()
const show = (index: number): void => emit('show', index + 1)

/** A record has a score for each turn, but none for each word. A turn that is no move is a row with only `detail`. */
function rowOf({ turn, words }: ToldTurn): InstanceType<typeof MoveRow>['move'] {
  return {
    type: isMove(turn) ? turn.type : 'boardMove',
    seat: turn.seat,
    score: turn.score,
    words: words.map((word) => ({ word })),
    play: turn.type === 'boardMove' ? turn.play : undefined,
  }
}

useFollowedRow(
  useTemplateRef<HTMLElement>('list'),
  () => props.turns.length,
  () => Math.max(props.shown - 1, 0),
)
</script>

<template>
  <div ref="list" class="wf-scroller" role="group" tabindex="0" :aria-label="t('history')">
    <ol v-if="turns.length">
      <MoveRow
        v-for="(told, index) in turns"
        :key="index"
        v-memo="[told, shown === index + 1]"
        :data-part="isMove(told.turn) ? 'move' : 'adjustment'"
        :data-kind="told.turn.type"
        :move="rowOf(told)"
        :index="index"
        :name="told.name"
        :total="told.turn.total"
        :is-current="shown === index + 1"
        :on-show="show"
      >
        <em v-if="told.detail">{{ told.detail }}</em>
      </MoveRow>
    </ol>
    <p v-else class="wf-px-3 wf-py-4 wf-text-center wf-text-muted">{{ t('noMoves') }}</p>
  </div>
</template>
