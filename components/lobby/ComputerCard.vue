<script setup lang="ts">
import { Bot } from '@lucide/vue'
import type { SeatKind } from '#shared/games'

const texts = useTexts()
const preferences = usePreferencesStore()
const request = useLocalGame(() => {
  const { language, level, name } = preferences
  const seats: SeatKind[] = Math.random() < 0.5 ? ['human', 'bot'] : ['bot', 'human']
  return { language, level, seats, names: seats.map((kind) => (kind === 'human' ? name : '')) }
})
</script>

<template>
  <StartCard :title="texts.againstComputer" :hint="texts.computerHint" :icon="Bot">
    <PreferenceField name="level" class="my-auto" />
    <RulesFields />
    <RequestButton :label="texts.playComputer" :request class="py-3 text-lg" />
  </StartCard>
</template>
