<script setup lang="ts">
import { FlaskConical, ScrollText, Smartphone } from '@lucide/vue'

const texts = useTexts()
useHead({ meta: [{ name: 'description', content: () => texts.value.description }] })

// A game is the likely next page. With these at hand it can also say so if the server cannot be reached.
onNuxtReady(() =>
  Promise.allSettled([
    preloadRouteComponents('/games/next'),
    preloadRouteComponents('/local'),
    import('../components/ProblemPage.vue'),
  ]),
)
</script>

<template>
  <div class="felt flex min-h-dvh flex-col gap-4 px-[16px] pb-6 pt-4 md:gap-6 md:pt-6">
    <header
      class="mx-auto flex w-full max-w-[72rem] flex-wrap items-center justify-center gap-x-6 gap-y-2 md:justify-between"
    >
      <h1 class="flex">
        <span class="sr-only">Wordify</span>
        <TileRack word="WORDIFY" aria-hidden="true" />
      </h1>
      <p class="flex-1 basis-60 font-display text-lg italic text-on-felt max-lg:hidden">{{ texts.tagline }}</p>
      <LanguageSwitch />
    </header>
    <main class="mx-auto flex w-full max-w-[72rem] flex-1 flex-col gap-6">
      <!-- The games come after the page does, so they go below or beside Play, and never push it away. -->
      <div
        class="group/start grid grid-cols-1 gap-4 md:grid-cols-2 md:grid-rows-[auto_1fr] md:gap-x-6 md:gap-y-0 xl:has-[#your-games]:grid-cols-[28rem_1fr]"
      >
        <ComputerCard />
        <GameList class="md:row-span-2" />
        <FriendsCard class="md:group-has-[#your-games]/start:mt-4 md:group-has-[#your-games]/start:self-start" />
      </div>
      <div class="grid grid-cols-[repeat(auto-fit,minmax(min(100%,18rem),1fr))] gap-4">
        <LinkCard to="/local" :title="texts.local" :hint="texts.localHint" :icon="Smartphone" />
        <LinkCard to="/study" :title="texts.study" :hint="texts.studyHint" :icon="FlaskConical" />
        <LinkCard to="/record" :title="texts.record" :hint="texts.recordHint" :icon="ScrollText" />
      </div>
    </main>
    <WordCredits />
  </div>
</template>
