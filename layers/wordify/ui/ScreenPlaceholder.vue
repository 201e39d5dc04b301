<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { TextButton } from './buttons'
import { useTexts } from './useTexts'

// Holds a screen's room and the focus while its code loads, or says that it cannot. `closePart` is its button's hook.
defineProps<{ text: string; hasFailed: boolean; closePart: string; onClose?: () => void }>()

const { t } = useTexts()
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
    <p v-if="hasFailed" data-part="notice" data-kind="error" class="wf-font-semibold wf-text-danger" role="alert">
      {{ text }}
    </p>
    <p v-else class="wf-text-muted" role="status">{{ text }}</p>
    <TextButton :data-part="closePart" @click="onClose">{{ t('close') }}</TextButton>
  </div>
</template>
