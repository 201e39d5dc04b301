<script setup lang="ts">
useHead({
  title: 'Wordify',
  htmlAttrs: { lang: 'en' },
  meta: [{ name: 'description', content: 'A word game for 2 to 4 players, against friends or the computer.' }],
})
</script>

<template>
  <div class="felt flex min-h-dvh flex-col gap-8 px-4 pb-6 pt-8 sm:pt-12">
    <header class="text-center">
      <h1>
        <span class="sr-only">Wordify</span>
        <TileRack word="WORDIFY" aria-hidden="true" />
      </h1>
      <p class="mt-4 font-display text-lg italic text-on-felt sm:text-xl">Pull up a chair and draw seven tiles.</p>
    </header>
    <main class="mx-auto grid w-full max-w-4xl flex-1 grid-cols-1 content-start gap-5 md:grid-cols-2">
      <QuickGameCard />
      <NewTableCard class="md:row-span-2" />
      <RecentGamesCard />
    </main>
    <WordCredits />
  </div>
</template>
