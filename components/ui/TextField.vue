<script setup lang="ts">
import PrimeInputText from 'primevue/inputtext'

const text = defineModel<string>({ required: true })

usePrimeVue()
</script>

<template>
  <PrimeInputText
    :model-value="text"
    class="min-h-11 w-full min-w-0 truncate rounded-xl border border-edge bg-field px-3 text-ink placeholder:text-muted"
    @update:model-value="text = $event ?? ''"
  />
</template>
