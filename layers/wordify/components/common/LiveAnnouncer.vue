<script setup lang="ts">
import { useTable } from '../../composables/table'

const { lines } = useTable().announcer
</script>

<template>
  <div class="wf-sr-only" aria-live="polite" aria-relevant="additions">
    <p v-for="line in lines" :key="line.id">{{ line.text }}</p>
  </div>
</template>
