<script setup lang="ts">
defineProps<{ title: string; caption?: string }>()
</script>

<template>
  <div class="wf-flex wf-min-h-11 wf-flex-none wf-items-center wf-gap-1 wf-text-xl">
    <slot name="start" />
    <div class="wf-min-w-0 wf-flex-1">
      <h2 class="wf-line-clamp-2 wf-break-words wf-font-bold">{{ title }}</h2>
      <p v-if="caption" class="wf-text-xs wf-text-muted">{{ caption }}</p>
    </div>
    <slot />
  </div>
</template>
