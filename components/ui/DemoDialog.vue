<script setup lang="ts">
import { X } from '@lucide/vue'

defineProps<{ title: string }>()
const visible = defineModel<boolean>('visible', { required: true })

const texts = useTexts()

/** The second half of the double click that opened the dialog must not press whatever is now under the pointer. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation()
}

const PARTS = {
  mask: { class: 'bg-black/60 p-3', onClickCapture: ignoreRepeat },
  root: 'flex max-h-full w-full max-w-lg flex-col rounded-2xl bg-card text-ink shadow-2xl',
  header: 'flex items-start justify-between gap-3 p-5 pb-2',
  title: 'card-title min-w-0 self-center',
  content: 'flex flex-col gap-4 overflow-y-auto p-5 pt-1',
}
</script>

<template>
  <PrimeDialog
    v-model:visible="visible"
    :header="title"
    :draggable="false"
    :close-button-props="{ class: 'round-button -m-1', 'aria-label': texts.close }"
    :pt="PARTS"
    modal
  >
    <template #closeicon><X aria-hidden="true" /></template>
    <slot />
  </PrimeDialog>
</template>
