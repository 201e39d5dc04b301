<script setup lang="ts">
import { MAX_FIELD_LENGTH } from './sheet'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <label class="wf-block wf-min-w-0 wf-text-xs wf-text-muted">
    <span class="wf-mb-1 wf-block wf-truncate">{{ label }}</span>
    <input
      v-model="text"
      class="wf-field wf-h-10 wf-rounded-lg wf-text-text"
      :maxlength="MAX_FIELD_LENGTH"
      autocapitalize="characters"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      v-bind="$attrs"
    />
  </label>
</template>
