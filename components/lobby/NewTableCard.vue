<script setup lang="ts">
import { Users } from '@lucide/vue'

const texts = useTexts()
const preferences = usePreferencesStore()
const request = useNewGame(() => preferences)
</script>

<template>
  <StartCard :title="texts.table" :hint="texts.tableHint" :icon="Users">
    <TableFields />
    <span class="flex-1" />
    <RequestButton :label="texts.createGame" :request class="py-3 text-lg" />
  </StartCard>
</template>
