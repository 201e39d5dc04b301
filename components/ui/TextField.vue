<script setup lang="ts">
const text = defineModel<string>({ required: true })
</script>

<template>
  <PrimeInputText
    :model-value="text"
    class="min-h-11 w-full min-w-0 truncate rounded-xl border border-edge bg-field px-3 text-ink placeholder:text-muted"
    @update:model-value="text = $event ?? ''"
  />
</template>
