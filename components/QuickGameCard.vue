<script setup lang="ts">
import type { Language, Level, NewGame } from '#shared/games'

const language = ref<Language>('en')
const level = ref<Level>('easy')
const { isReady, problem, create } = useNewGame()

function play(): Promise<void> {
  const request: NewGame = { language: language.value, level: level.value, seats: ['human', 'bot'] }
  return create(request, (game) => navigateTo(pathOfRecentGame(game)))
}
</script>

<template>
  <section class="card flex flex-col gap-3" aria-labelledby="quick-game-title">
    <h2 id="quick-game-title" class="card-title">A quick game</h2>
    <p class="-mt-2 mb-1 text-muted">Just you and the computer.</p>
    <ChoiceField v-model="language" label="Language" :choices="choicesOf(LANGUAGE_NAMES)" />
    <ChoiceField v-model="level" label="Level" :choices="choicesOf(LEVEL_NAMES)" />
    <PrimeButton class="mt-2" label="Play the computer" size="large" :disabled="!isReady" @click="play" />
    <p v-if="problem" role="alert" class="text-danger">{{ problem }}</p>
  </section>
</template>
