<script setup lang="ts">
import { FlaskConical, ScrollText, Smartphone } from '@lucide/vue'

const texts = useTexts()
useHead({ meta: [{ name: 'description', content: () => texts.value.description }] })

// A game is the likely next page. With these at hand it can also say so if the server cannot be reached.
onNuxtReady(() => Promise.allSettled([preloadRouteComponents('/games/next'), import('../components/ProblemPage.vue')]))
</script>

<template>
  <div class="felt flex min-h-dvh flex-col gap-6 px-[16px] pb-6 pt-2">
    <header class="mx-auto flex w-full max-w-[66rem] flex-col items-center text-center">
      <LocaleSwitch class="mb-3 sm:mb-0 sm:self-end" />
      <h1>
        <span class="sr-only">Wordify</span>
        <TileRack word="WORDIFY" aria-hidden="true" />
      </h1>
      <p class="mt-3 font-display text-lg italic text-on-felt sm:text-xl">{{ texts.tagline }}</p>
    </header>
    <main class="mx-auto flex w-full max-w-[66rem] flex-1 flex-col gap-8">
      <GameList />
      <div class="grid grid-cols-1 gap-4 md:grid-cols-2">
        <div class="flex flex-col gap-4">
          <NameField class="card !py-4" />
          <QuickGameCard class="flex-1" />
        </div>
        <NewTableCard />
        <LinkCard to="/local" :title="texts.local" :hint="texts.localHint" :icon="Smartphone" />
        <LinkCard to="/record" :title="texts.record" :hint="texts.recordHint" :icon="ScrollText" />
        <LinkCard to="/study" :title="texts.study" :hint="texts.studyHint" :icon="FlaskConical" class="md:col-span-2" />
      </div>
    </main>
    <WordCredits />
  </div>
</template>
