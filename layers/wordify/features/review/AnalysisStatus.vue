<script setup lang="ts">
import { computed } from 'vue'
import { LinkButton } from '../../ui/buttons'
import type { Ranking } from './ranking'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

// How far an analysis can be trusted, with Look deeper. `progress` is a number while that runs.
const props = defineProps<{ ranking: Ranking; players?: number | null; progress: number | null; hasFailed?: boolean }>()
defineEmits<{ deepen: []; stop: [] }>()

const { t } = useTexts(REVIEW_TEXTS)

const isRunning = computed(() => props.progress !== null)
const basis = computed(() => {
  if ((props.players ?? 2) > 2) return 'byEquity'
  return props.ranking.isExact ? 'exact' : props.ranking.effort === 'deep' ? 'deepEstimate' : 'estimate'
})
</script>

<template>
  <div class="wf-flex wf-min-h-7.5 wf-items-center wf-gap-2 wf-pl-1">
    <progress v-if="isRunning" class="wf-progress" :value="progress!" :aria-label="t('lookDeeper')" />
    <p v-show="!isRunning" data-part="basis" class="wf-flex-1 wf-text-xs" role="status">
      <span v-if="hasFailed" class="wf-text-danger">{{ t('wordsUnavailable') }}</span>
      <b v-else-if="basis === 'exact'" class="wf-text-base wf-text-accent">{{ t(basis) }}</b>
      <span v-else class="wf-text-muted">{{ t(basis) }}</span>
    </p>
    <!-- One button for both, so that it keeps the focus. -->
    <LinkButton
      v-if="isRunning || basis === 'estimate'"
      :data-part="isRunning ? 'stop-analysis' : 'analyse'"
      @click="isRunning ? $emit('stop') : $emit('deepen')"
    >
      {{ t(isRunning ? 'stop' : 'lookDeeper') }}
    </LinkButton>
  </div>
</template>
