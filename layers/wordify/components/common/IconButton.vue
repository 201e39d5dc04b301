<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <button type="button" class="wf-icon-button" :aria-label="label" :title="label">
    <component :is="icon" />
  </button>
</template>
