<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { IconButton, LinkButton } from '../../ui/buttons'
import StepButtons from '../history/StepButtons.vue'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

// `step` is the move on show, or 0 for the summary.
defineProps<{ step: number; total: number; isHistoryOpen?: boolean }>()
defineEmits<{ show: [index: number]; summary: []; history: [isOpen: boolean] }>()

const { t } = useTexts(REVIEW_TEXTS)
</script>

<template>
  <div class="wf-steps wf-justify-between">
    <LinkButton :aria-current="!step" @click="$emit('summary')">{{ t('summary') }}</LinkButton>
    <StepButtons :index="step - 1" :last="total - 1" @show="$emit('show', $event)" />
    <IconButton
      data-part="open-history"
      class="aria-pressed:wf-bg-hover wide:wf-hidden"
      :icon="ScrollText"
      :label="t('history')"
      :aria-pressed="isHistoryOpen"
      @click="$emit('history', !isHistoryOpen)"
    />
  </div>
</template>
