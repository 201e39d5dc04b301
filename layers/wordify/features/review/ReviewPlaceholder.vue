<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { TextButton } from '../../ui/buttons'
import { useReviewWording } from './wording'

// Stands in for the review while its code loads, or if it cannot. It is handed the review's props, and needs one.
defineOptions({ inheritAttrs: false })
defineProps<{ error?: Error; onClose?: () => void }>()

const { t, say } = useReviewWording()
const root = useTemplateRef<HTMLElement>('root')
onMounted(() => root.value?.focus({ preventScroll: true }))
</script>

<template>
  <div
    ref="root"
    class="wf-frame wf-flex wf-flex-col wf-items-center wf-justify-center wf-gap-4 wf-p-6 wf-text-center wf-outline-none"
    tabindex="-1"
    @keydown.esc.stop="onClose"
  >
    <p v-if="error" data-part="notice" data-kind="error" class="wf-font-semibold wf-text-danger" role="alert">
      {{ say('reviewUnavailable') }}
    </p>
    <p v-else class="wf-text-muted" role="status">{{ say('reviewLoading') }}</p>
    <TextButton data-part="close-review" @click="onClose">{{ t('close') }}</TextButton>
  </div>
</template>
