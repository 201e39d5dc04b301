<script setup lang="ts">
defineProps<{ lines: readonly { id: number; text: string }[] }>()
</script>

<template>
  <div class="wf-sr-only" aria-live="polite" aria-relevant="additions">
    <p v-for="line in lines" :key="line.id">{{ line.text }}</p>
  </div>
</template>
