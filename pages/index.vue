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
    <main class="mx-auto flex w-full max-w-[72rem] flex-1 flex-col gap-4">
      <GameList />
      <div class="grid grid-cols-[repeat(auto-fit,minmax(min(100%,19.5rem),1fr))] gap-4">
        <ComputerCard />
        <FriendsCard id="friends" tabindex="-1" class="scroll-mt-4 outline-none" />
      </div>
      <div class="flex flex-wrap gap-4 *:grow *:basis-72">
        <LinkCard to="/local" :title="texts.local" :hint="texts.localHint" :icon="Smartphone" />
        <LinkCard to="/study" :title="texts.study" :hint="texts.studyHint" :icon="FlaskConical" />
        <LinkCard to="/record" :title="texts.record" :hint="texts.recordHint" :icon="ScrollText" />
      </div>
      <PasteLink />
      <ContinueElsewhere class="self-center" />
    </main>
    <WordCredits />
  </div>
</template>
