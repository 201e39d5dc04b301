<script setup lang="ts">
import type { Meaning } from '../../../../core/game/meanings'

defineProps<{ meanings: readonly Meaning[] }>()
</script>

<template>
  <div v-for="({ partOfSpeech, definition, example }, at) in meanings" :key="at" data-part="meaning">
    <i class="wf-text-muted">{{ partOfSpeech }}</i> {{ definition }}
    <q v-if="example" class="wf-block wf-text-muted">{{ example }}</q>
  </div>
</template>
