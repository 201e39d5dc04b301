<script setup lang="ts">
import type { LocalTableOptions } from 'wordify-ui/local'
import type { DemoTexts } from '../texts/en'

// The address holds the choices, so a reload or a bookmark finds the same game.
definePageMeta({ key: (route) => route.fullPath })

const texts = useTexts()
const { language = useLocale().value, level, seats, name, game, rules } = useRoute().query

/** Text that is no JSON is passed on as it is, to be refused like any other bad option. */
function rulesInAddress(): unknown {
  try {
    return JSON.parse(String(rules))
  } catch {
    return rules
  }
}

const options =
  seats &&
  ({
    language,
    level,
    seats: String(seats).split(','),
    names: [name].flat(),
    gameId: game,
    rules: rulesInAddress(),
  } as LocalTableOptions)
// `openLocalTable` checks the options, and names a bad one.
const badChoice = ref<keyof DemoTexts['badAddress']>()
</script>

<template>
  <LocalGame v-if="options && !badChoice" :options @bad-option="badChoice = $event" />
  <main v-else class="felt flex min-h-dvh flex-col items-center justify-center gap-5 p-[16px]">
    <p v-if="badChoice" role="alert" class="card w-[32rem] text-danger">
      {{ texts.badAddress[badChoice] }} {{ texts.badAddress.chooseAgain }}
    </p>
    <LocalGameCard class="w-[32rem]" />
    <NuxtLink to="/" class="text-on-felt underline underline-offset-2 outline-on-felt">{{ texts.home }}</NuxtLink>
  </main>
</template>
