<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Meaning } from '../../../../core/game/meanings'
import { LinkButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import MeaningList from './MeaningList.vue'
import { useMeanings } from './useMeanings'

// What the host's `define` says of a word. `fallback` shows while it gives no meanings.
// `isJudged` is for a word that the game's own list has judged, which the host's dictionary must not contradict.
const props = defineProps<{ word: string; fallback?: readonly Meaning[]; isJudged?: boolean }>()
const emit = defineEmits<{ shown: [] }>()

const { t } = useTexts()
const root = useTemplateRef<HTMLElement>('root')
const { answer, progress, retry } = useMeanings(() => props.word)
const meanings = computed(() => (answer.value?.meanings.length ? answer.value.meanings : (props.fallback ?? [])))
watch([answer, progress], () => emit('shown'), { flush: 'post' })

/** The button goes, and the focus must stay in the game. */
function askAgain(): void {
  root.value!.focus({ preventScroll: true })
  void retry()
}
</script>

<template>
  <div ref="root" class="wf-grid wf-select-text wf-gap-1 wf-outline-none [overflow-wrap:anywhere]" tabindex="-1">
    <b
      v-if="!isJudged && typeof answer?.playable === 'boolean'"
      class="wf-text-xs"
      :class="answer.playable ? 'wf-text-accent' : 'wf-text-danger'"
    >
      {{ t(answer.playable ? 'playable' : 'notPlayable') }}
    </b>
    <MeaningList :meanings="meanings" />
    <div v-if="!answer" class="wf-text-muted">
      {{ t(progress) }}
      <LinkButton v-if="progress !== 'lookingUp'" data-part="retry-meaning" @click="askAgain">
        {{ t('retry') }}
      </LinkButton>
    </div>
    <div v-else-if="!meanings.length && answer.playable === null" class="wf-text-muted">{{ t('notFound') }}</div>
  </div>
</template>
