<script setup lang="ts">
import type { Language, Level } from '#shared/games'

const language = ref<Language>('en')
const level = ref<Level>('easy')
const { isReady, problem, create } = useNewGame()

async function play(): Promise<void> {
  const game = await create({ language: language.value, level: level.value, seats: ['human', 'bot'] })
  if (game) await navigateTo(pathOfRecentGame(game))
}
</script>

<template>
  <section class="card flex flex-col gap-3" aria-labelledby="quick-game-title">
    <h2 id="quick-game-title" class="card-title">A quick game</h2>
    <p class="-mt-2 mb-1 text-muted">You against the computer. You start.</p>
    <ChoiceField v-model="language" label="Language" :choices="choicesOf(LANGUAGE_NAMES)" />
    <ChoiceField v-model="level" label="Level" :choices="choicesOf(LEVEL_NAMES)" />
    <span class="flex-1" />
    <PrimeButton label="Play the computer" size="large" :disabled="!isReady" @click="play" />
    <p v-if="problem" role="alert" class="text-danger">{{ problem }}</p>
  </section>
</template>
