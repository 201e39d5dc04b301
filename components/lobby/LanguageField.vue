<script setup lang="ts">
import { LANGUAGES } from '#shared/games'

const texts = useTexts()
const preferences = usePreferencesStore()
</script>

<template>
  <ChoiceField
    :model-value="preferences.language"
    :label="texts.language"
    :values="LANGUAGES"
    :name-of="(language) => LANGUAGE_NAMES[language]"
    @update:model-value="preferences.choose({ language: $event })"
  />
</template>
