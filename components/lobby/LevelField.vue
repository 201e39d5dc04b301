<script setup lang="ts">
import { LEVELS } from '#shared/games'

const texts = useTexts()
const preferences = usePreferencesStore()
</script>

<template>
  <ChoiceField
    :model-value="preferences.level"
    :label="texts.level"
    :values="LEVELS"
    :name-of="(level) => texts.levels[level]"
    @update:model-value="preferences.choose({ level: $event })"
  />
</template>
