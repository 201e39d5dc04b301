<script setup lang="ts">
import { LANGUAGE_INFO, LANGUAGES } from 'wordify-ui/core'

const texts = useTexts()
const preferences = usePreferencesStore()
</script>

<template>
  <div role="group" :aria-label="texts.siteLanguage" class="flex flex-wrap justify-center text-sm text-on-felt">
    <PrimeButton
      v-for="locale in LANGUAGES"
      :key="locale"
      :lang="locale"
      :aria-pressed="locale === preferences.locale"
      class="min-h-9 rounded-full px-3 outline-on-felt hover:underline aria-pressed:bg-black/30 aria-pressed:font-semibold"
      @click="preferences.choose({ locale })"
    >
      {{ LANGUAGE_INFO[locale].name }}
    </PrimeButton>
  </div>
</template>
