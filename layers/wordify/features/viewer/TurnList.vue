<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { isMove } from '../../../../core/records/recordGame'
import { useTexts } from '../../ui/useTexts'
import MoveRow from '../history/MoveRow.vue'
import { useFollowedRow } from '../history/useFollowedRow'
import type { DescribedTurn } from './sentences'
import { rowOf } from './turnRow'

const props = defineProps<{ turns: readonly DescribedTurn[]; shown: number }>()
const emit = defineEmits<{ show: [turns: number] }>()

const { t } = useTexts()
const show = (index: number): void => emit('show', index + 1)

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
        v-for="(described, index) in turns"
        :key="index"
        v-memo="[described, shown === index + 1]"
        :data-part="isMove(described.turn) ? 'move' : 'adjustment'"
        :data-kind="described.turn.type"
        :move="rowOf(described)"
        :index="index"
        :name="described.name"
        :total="described.turn.total"
        :is-current="shown === index + 1"
        :on-show="show"
      >
        <em v-if="described.detail">{{ described.detail }}</em>
        <span v-if="described.warning" role="img" :aria-label="described.warning" :title="described.warning"
          ><TriangleAlert class="wf-inline wf-text-danger" :size="14"
        /></span>
      </MoveRow>
    </ol>
    <p v-else class="wf-px-3 wf-py-4 wf-text-center wf-text-muted">{{ t('noMoves') }}</p>
  </div>
</template>
