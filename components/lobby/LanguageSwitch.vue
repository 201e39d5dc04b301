<script setup lang="ts">
import { LANGUAGE_INFO, LANGUAGES } from 'wordify-ui/core'

const texts = useTexts()
const preferences = usePreferencesStore()
</script>

<template>
  <div role="group" :aria-label="texts.language" class="flex flex-wrap justify-center text-sm text-on-felt">
    <PrimeButton
      v-for="language in LANGUAGES"
      :key="language"
      :lang="language"
      :aria-pressed="language === preferences.language"
      class="min-h-9 rounded-full px-3 outline-on-felt hover:underline aria-pressed:bg-black/30 aria-pressed:font-semibold"
      @click="preferences.choose({ language, locale: language })"
    >
      {{ LANGUAGE_INFO[language].name }}
    </PrimeButton>
  </div>
</template>
