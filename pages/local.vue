<script setup lang="ts">
import type { LocalTableOptions } from 'wordify-ui/local'
import { readTableOptions } from '../lib/local/options'

// The address holds the choices, so a reload or a bookmark finds the same game.
definePageMeta({ key: (route) => route.fullPath })

const texts = useTexts()
const { language, level, seats, name } = useRoute().query
const options =
  seats && ({ language, level, seats: String(seats).split(','), names: [name].flat() } as LocalTableOptions)
const badChoice = options ? badChoiceIn(options) : undefined

function badChoiceIn(choices: LocalTableOptions): 'seats' | 'language' | 'level' | 'names' | undefined {
  try {
    readTableOptions(choices)
  } catch (error) {
    const { message } = error as Error
    return (['language', 'level', 'names'] as const).find((field) => message.includes(`options.${field}`)) ?? 'seats'
  }
}
</script>

<template>
  <LocalGame v-if="options && !badChoice" :options />
  <main v-else class="felt flex min-h-dvh flex-col items-center justify-center gap-5 p-[16px]">
    <p v-if="badChoice" role="alert" class="card w-[32rem] text-danger">
      {{ texts.badAddress[badChoice] }} {{ texts.badAddress.chooseAgain }}
    </p>
    <LocalTableCard class="w-[32rem]" />
    <NuxtLink to="/" class="text-on-felt underline underline-offset-2 outline-on-felt">{{ texts.home }}</NuxtLink>
  </main>
</template>
