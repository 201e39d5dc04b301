<script setup lang="ts">
import { isLanguage, LANGUAGE_INFO, LANGUAGES, type Language } from 'wordify-ui/core'
import { LEVELS, type Level } from '#shared/games'

const { name } = defineProps<{ name: 'language' | 'level' }>()

const VALUES = { language: LANGUAGES, level: LEVELS }

const texts = useTexts()
const preferences = usePreferencesStore()

function nameOf(value: Language | Level): string {
  return isLanguage(value) ? LANGUAGE_INFO[value].name : texts.value.levels[value]
}
</script>

<template>
  <ChoiceField
    :model-value="preferences[name]"
    :label="texts[name]"
    :values="VALUES[name]"
    :name-of
    @update:model-value="preferences.choose({ [name]: $event })"
  />
</template>
