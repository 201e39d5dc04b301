<script setup lang="ts">
import { useTexts } from '../../ui/useTexts'

// With no `points` the `hint` stands in their place, so that the layout never shifts.
defineProps<{ points?: number | string; hint?: string }>()

const POINTS =
  'wf-min-w-9 wf-flex-none wf-rounded-md wf-border wf-border-border wf-bg-surface wf-px-1.5 wf-py-0.5 wf-text-center wf-text-2xl wf-font-bold wf-text-text'

const { t } = useTexts()
</script>

<template>
  <div
    class="wf-flex wf-min-w-0 wf-items-center wf-gap-1.5 wf-border-border wf-pl-2 wf-text-[clamp(10px,var(--wf-lane)/32,14px)] wf-leading-tight wf-text-muted wide:wf-h-11 wide:wf-justify-center wide:wf-rounded-xl wide:wf-border wide:wf-bg-surface wide:wf-px-2 wide:wf-text-sm"
    role="status"
  >
    <span v-if="points !== undefined" class="wf-line-clamp-2">{{ t('potentialScore') }}</span>
    <span data-part="potential-score" :class="points === undefined ? 'wf-line-clamp-3' : POINTS">{{
      points ?? hint
    }}</span>
  </div>
</template>
