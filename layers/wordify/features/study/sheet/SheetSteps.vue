<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'
import { IconButton } from '../../../ui/buttons'
import { useTexts } from '../../../ui/useTexts'

defineProps<{ canUndo: boolean; canRedo: boolean }>()
const emit = defineEmits<{ go: [steps: number] }>()

const { t } = useTexts(SHEET_TEXTS)
</script>

<template>
  <div class="wf-flex wf-flex-none">
    <IconButton
      data-part="sheet-undo"
      :icon="Undo2"
      :label="t('sheetUndo')"
      :aria-disabled="!canUndo"
      @click="emit('go', -1)"
    />
    <IconButton
      data-part="sheet-redo"
      :icon="Redo2"
      :label="t('sheetRedo')"
      :aria-disabled="!canRedo"
      @click="emit('go', 1)"
    />
  </div>
</template>
