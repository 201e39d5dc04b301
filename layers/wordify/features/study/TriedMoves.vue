<script setup lang="ts">
import { useTexts } from '../../ui/useTexts'
import MoveRow from '../history/MoveRow.vue'
import type { StudyPosition } from './position'
import { STUDY_TEXTS } from '../../locales/sets/study'

defineProps<{ moves: StudyPosition['moves']; names: readonly string[] }>()

const { t } = useTexts(STUDY_TEXTS)
</script>

<template>
  <ol v-if="moves.length" :aria-label="t('history')">
    <MoveRow
      v-for="(move, index) in moves"
      :key="index"
      :move="move"
      :index="index"
      :name="names[move.seat]!"
      :total="move.total"
    />
  </ol>
  <p v-else class="wf-px-3 wf-py-4 wf-text-center wf-text-muted">{{ t('noneTried') }}</p>
</template>
