<script setup lang="ts">
const { message, word = 'OOPS' } = defineProps<{
  message: string
  word?: string
  isRetrying?: boolean
  onRetry?: () => unknown
}>()

const texts = useTexts()
useHead({ title: () => `${message} · Wordify`, htmlAttrs: { lang: useLocale() } })
</script>

<template>
  <main class="felt flex min-h-dvh flex-col items-center justify-center gap-8 p-4">
    <TileRack :word aria-hidden="true" />
    <div class="card flex max-w-md flex-col items-center gap-5 text-center">
      <h1 class="card-title">{{ message }}</h1>
      <div class="flex flex-wrap justify-center gap-2">
        <ActionButton v-if="onRetry" :label="texts.tryAgain" :is-busy="isRetrying" @click="onRetry()" />
        <ActionButton as="a" href="/" :kind="onRetry ? 'secondary' : 'primary'" :label="texts.toLobby" />
      </div>
    </div>
  </main>
</template>
