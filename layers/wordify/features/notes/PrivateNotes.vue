<script setup lang="ts">
import Textarea from 'primevue/textarea'
import * as v from 'valibot'
import { watch } from 'vue'
import { useStoredRecord } from '../../browser/useStoredRecord'
import { useTexts } from '../../ui/useTexts'

// The notes go when `round` changes: another game has begun under the same name.
const props = defineProps<{ storageName: string | null; round: number }>()

const NOTES_VERSION = 1
const MAX_NOTES_LENGTH = 10_000

const { t } = useTexts()
const notes = useStoredRecord(
  () => props.storageName && `wordify_notes_${props.storageName}`,
  v.object({ version: v.literal(NOTES_VERSION), text: v.string() }),
)
const write = (text?: string): void => notes.update(() => (text ? { version: NOTES_VERSION, text } : undefined))

watch(
  () => props.round,
  () => write(),
)
</script>

<template>
  <div class="wf-flex wf-flex-none wf-border-t wf-border-border wf-p-2">
    <Textarea
      unstyled
      variant="outlined"
      data-part="notes"
      class="wf-field wf-max-h-[22cqh] wf-resize-none wf-rounded-lg wf-py-1.5 [field-sizing:content]"
      rows="1"
      dir="auto"
      :maxlength="MAX_NOTES_LENGTH"
      :aria-label="t('notes')"
      :placeholder="t('notes')"
      :model-value="notes.record.value?.text ?? ''"
      @update:model-value="write"
    />
  </div>
</template>
