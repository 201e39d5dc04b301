<script setup lang="ts">
import { Bot } from '@lucide/vue'

const texts = useTexts()
const preferences = usePreferencesStore()
const request = useNewGame(() => ({
  language: preferences.language,
  level: preferences.level,
  seats: Math.random() < 0.5 ? ['human', 'bot'] : ['bot', 'human'],
}))
</script>

<template>
  <StartCard :title="texts.quickGame" :hint="texts.quickGameHint" :icon="Bot">
    <PreferenceField name="language" />
    <PreferenceField name="level" />
    <span class="flex-1" />
    <RequestButton :label="texts.playComputer" :request class="py-3 text-lg" />
  </StartCard>
</template>
