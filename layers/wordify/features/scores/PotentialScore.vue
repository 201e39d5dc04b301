<script setup lang="ts">
import { computed } from 'vue'
import { useTexts } from '../../ui/useTexts'

const props = defineProps<{ score: number | null; hasCandidates: boolean }>()

const POINTS =
  'wf-min-w-9.5 wf-flex-none wf-rounded-md wf-bg-accent wf-px-2 wf-py-0.5 wf-text-center wf-text-2xl wf-font-bold wf-text-on-accent'

const { t } = useTexts()

// Only the server scores, so until it answers there is no number to show.
const points = computed(() => (props.hasCandidates ? (props.score ?? '…') : props.score || null))
</script>

<template>
  <div
    class="wf-flex wf-min-w-0 wf-items-center wf-gap-2 wf-border-border wf-pl-2.5 wf-text-[clamp(11px,var(--wf-lane)/30,14px)] wf-leading-tight wf-text-muted wide:wf-h-11 wide:wf-justify-center wide:wf-rounded-xl wide:wf-border wide:wf-bg-surface wide:wf-px-2 wide:wf-text-sm"
    role="status"
  >
    <span v-if="points !== null">{{ t('potentialScore') }}</span>
    <span data-part="potential-score" :class="points !== null && POINTS">{{ points ?? t('potentialScoreHint') }}</span>
  </div>
</template>
