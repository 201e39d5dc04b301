<script setup lang="ts">
import { House } from '@lucide/vue'

const texts = useTexts()
</script>

<template>
  <NuxtLink to="/" class="wf-icon-button" :aria-label="texts.home">
    <House :size="20" aria-hidden="true" />
  </NuxtLink>
</template>
