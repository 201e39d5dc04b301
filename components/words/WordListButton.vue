<script setup lang="ts">
import { BookA } from '@lucide/vue'

defineProps<{ label: string }>()
</script>

<template>
  <button type="button" class="wf-icon-button" aria-haspopup="dialog" :aria-label="label">
    <BookA :size="20" aria-hidden="true" />
  </button>
</template>
