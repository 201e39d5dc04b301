<script setup lang="ts">
const { message } = defineProps<{ message: string }>()

useHead({ title: () => `${message} · Wordify`, htmlAttrs: { lang: 'en' } })
</script>

<template>
  <main class="felt flex min-h-dvh flex-col items-center justify-center gap-8 p-4">
    <TileRack word="OOPS" aria-hidden="true" />
    <div class="card flex max-w-md flex-col items-center gap-5 text-center">
      <h1 class="card-title">{{ message }}</h1>
      <PrimeButton as="a" href="/" label="Go to the lobby" />
    </div>
  </main>
</template>
