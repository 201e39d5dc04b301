<script setup lang="ts">
import { useClipboard } from '@vueuse/core'
import type { Language } from '#shared/games'

const { language } = defineProps<{ label: string; url: string; language: Language }>()

const texts = computed(() => TABLE_TEXTS[language])
const inputId = useId()
// `legacy` lets it work over plain HTTP, as on a home network.
const { copy, copied } = useClipboard({ legacy: true })
</script>

<template>
  <div>
    <label :for="inputId" class="mb-1 block font-medium">{{ label }}</label>
    <div class="flex gap-2">
      <PrimeInputText
        :id="inputId"
        :model-value="url"
        readonly
        class="min-w-0 flex-1 truncate"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <PrimeButton
        :label="copied ? texts.copied : texts.copy"
        :aria-label="`${copied ? texts.copied : texts.copy}: ${label}`"
        severity="secondary"
        @click="copy(url)"
      />
      <PrimeButton as="a" :href="url" :label="texts.open" :aria-label="`${texts.open}: ${label}`" />
    </div>
  </div>
</template>
