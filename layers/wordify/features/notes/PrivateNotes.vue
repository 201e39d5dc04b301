<script setup lang="ts">
import Textarea from 'primevue/textarea'
import { useTexts } from '../../ui/useTexts'

const notes = defineModel<string>({ required: true })

const MAX_NOTES_LENGTH = 10_000

const { t } = useTexts()
</script>

<template>
  <div class="wf-flex wf-flex-none wf-border-t wf-border-border wf-p-2">
    <Textarea
      v-model="notes"
      unstyled
      data-part="notes"
      class="wf-field wf-max-h-[22cqh] wf-resize-none wf-rounded-lg wf-py-1.5 [field-sizing:content]"
      :rows="Math.max(notes ? 3 : 1, notes.split('\n').length)"
      dir="auto"
      :maxlength="MAX_NOTES_LENGTH"
      :aria-label="t('notes')"
      :placeholder="t('notes')"
    />
  </div>
</template>
