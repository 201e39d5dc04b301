<script setup lang="ts">
import { MAX_NAME_LENGTH } from '#shared/games'

defineProps<{ autofocus?: boolean }>()

const texts = useTexts()
const preferences = usePreferencesStore()
const [inputId, hintId] = [useId(), useId()]

// Hydration would wipe what was typed into the server's HTML.
const typedEarly = ref<string>()
onBeforeMount(() => {
  const input = document.getElementById(inputId)
  if (input instanceof HTMLInputElement && input.value !== input.defaultValue) typedEarly.value = input.value
})
onMounted(() => typedEarly.value !== undefined && choose(typedEarly.value))

function choose(name: string): void {
  preferences.choose({ name })
  typedEarly.value = undefined
}
</script>

<template>
  <div class="flex flex-wrap items-center gap-x-5 gap-y-2">
    <div>
      <label :for="inputId" class="font-semibold">{{ texts.yourName }}</label>
      <p :id="hintId" class="text-sm text-muted">{{ texts.nameHint }}</p>
    </div>
    <TextField
      :id="inputId"
      :model-value="typedEarly ?? preferences.name"
      :maxlength="MAX_NAME_LENGTH"
      :placeholder="texts.optional"
      :aria-describedby="hintId"
      :autofocus
      autocomplete="nickname"
      class="flex-1 basis-48"
      @update:model-value="choose"
    />
  </div>
</template>
