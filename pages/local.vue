<script setup lang="ts">
import type { LocalTableOptions } from 'wordify-ui/local'

// The address holds the choices, so a reload or a bookmark finds the same game.
definePageMeta({ key: (route) => route.fullPath })

const texts = useTexts()
const { language, level, seats, name } = useRoute().query
// `openLocalTable` checks them, and names a bad one.
const options =
  seats && ({ language, level, seats: String(seats).split(','), names: [name].flat() } as LocalTableOptions)
</script>

<template>
  <LocalGame v-if="options" :options />
  <main v-else class="felt flex min-h-dvh flex-col items-center justify-center gap-5 p-[16px]">
    <LocalTableCard class="w-[32rem]" />
    <NuxtLink to="/" class="text-on-felt underline underline-offset-2 outline-on-felt">{{ texts.home }}</NuxtLink>
  </main>
</template>
