<script setup lang="ts">
import { MAX_NAME_LENGTH } from '#shared/games'

defineProps<{ autofocus?: boolean }>()

const texts = useTexts()
const preferences = usePreferencesStore()
const [inputId, hintId] = [useId(), useId()]
</script>

<template>
  <div class="flex flex-wrap items-center gap-x-5 gap-y-2">
    <div>
      <label :for="inputId" class="font-semibold">{{ texts.yourName }}</label>
      <p :id="hintId" class="text-sm text-muted">{{ texts.nameHint }}</p>
    </div>
    <TextField
      :id="inputId"
      :model-value="preferences.name"
      :maxlength="MAX_NAME_LENGTH"
      :placeholder="texts.optional"
      :aria-describedby="hintId"
      :autofocus
      autocomplete="nickname"
      class="flex-1 basis-48"
      @update:model-value="preferences.choose({ name: $event })"
    />
  </div>
</template>
