<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'

const { game, draft, texts } = useTable()

// Only the server scores, so until it answers there is no number to show.
const score = computed(() => (draft.candidates.length ? (draft.potentialScore ?? '…') : draft.potentialScore || null))
</script>

<template>
  <div v-if="game.isSeated" class="wf-potential" role="status">
    <span v-if="score !== null" class="wf-text-muted">{{ texts.t('potentialScore') }}</span>
    <span data-part="potential-score" :class="score === null ? 'wf-text-muted' : 'wf-potential-points'">
      {{ score ?? texts.t('potentialScoreHint') }}
    </span>
  </div>
</template>
