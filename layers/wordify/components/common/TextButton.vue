<script setup lang="ts">
import Button from 'primevue/button'

defineProps<{ isPrimary?: boolean }>()
</script>

<template>
  <Button unstyled class="wf-button" :class="{ 'wf-button-primary': isPrimary }"><slot /></Button>
</template>
