<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { IconButton } from './buttons'
import CardHead from './CardHead.vue'
import { useFocusHold } from './useFocusHold'
import { useTexts } from './useTexts'

defineProps<{ title: string }>()
defineEmits<{ close: [] }>()

const { t } = useTexts()
const holdFocus = useFocusHold(useTemplateRef<HTMLElement>('backdrop'))
</script>

<template>
  <div
    ref="backdrop"
    class="wf-dialog-place wf-absolute wf-inset-0 wf-z-[6] wf-flex wf-justify-center wf-bg-backdrop wf-p-1.5"
    @keydown="holdFocus"
    @click.self="$emit('close')"
  >
    <div
      class="wf-card wf-max-h-full wf-w-105 wf-max-w-full"
      role="dialog"
      aria-modal="true"
      tabindex="-1"
      :aria-label="title"
    >
      <CardHead class="-wf-mr-2" :title="title">
        <IconButton data-part="close-dialog" :icon="X" :label="t('close')" @click="$emit('close')" />
      </CardHead>
      <slot />
      <div v-if="$slots.buttons" class="wf-mt-3 wf-flex wf-flex-none wf-justify-end wf-gap-2 *:wf-min-w-24">
        <slot name="buttons" />
      </div>
    </div>
  </div>
</template>
