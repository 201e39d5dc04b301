<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <div class="wf-flex wf-min-h-11 wf-flex-none wf-items-center wf-gap-1 wf-text-xl">
    <slot name="start" />
    <h2 class="wf-line-clamp-2 wf-min-w-0 wf-flex-1 wf-break-words wf-font-bold">{{ title }}</h2>
    <slot />
  </div>
</template>
