<script setup lang="ts">
import type { Language, Level, SeatKind } from '#shared/games'
import type { RecentGame } from '../stores/recentGames'

const SEAT_COUNTS = [2, 3, 4].map((value) => ({ value, label: String(value) }))

const language = ref<Language>('en')
const level = ref<Level>('easy')
const seatCount = ref(2)
const kinds = ref<SeatKind[]>(['human', 'human', 'human', 'human'])
const seats = computed(() => kinds.value.slice(0, seatCount.value))

const { isReady, problem, create } = useNewGame()
const created = ref<RecentGame>()
const isShowingLinks = ref(false)

function createGame(): Promise<void> {
  return create({ language: language.value, level: level.value, seats: seats.value }, (game) => {
    created.value = game
    isShowingLinks.value = true
  })
}
</script>

<template>
  <section class="card flex flex-col gap-3" aria-labelledby="new-table-title">
    <h2 id="new-table-title" class="card-title">A table for friends</h2>
    <p class="-mt-2 mb-1 text-muted">Each seat gets its own link.</p>
    <ChoiceField v-model="language" label="Language" :choices="choicesOf(LANGUAGE_NAMES)" />
    <ChoiceField v-model="seatCount" label="Seats" :choices="SEAT_COUNTS" />
    <div class="flex flex-col gap-3 border-t border-line pt-3">
      <ChoiceField
        v-for="(kind, seat) in seats"
        :key="seat"
        :model-value="kind"
        :label="`Seat ${seat + 1}`"
        :choices="choicesOf(SEAT_KIND_NAMES)"
        @update:model-value="kinds[seat] = $event"
      />
      <ChoiceField v-if="seats.includes('bot')" v-model="level" label="Level" :choices="choicesOf(LEVEL_NAMES)" />
    </div>
    <span class="flex-1" />
    <PrimeButton label="Create the game" size="large" :disabled="!isReady" @click="createGame" />
    <p v-if="problem" role="alert" class="text-danger">{{ problem }}</p>
    <GameLinksDialog
      v-if="created"
      v-model:visible="isShowingLinks"
      title="Your table is ready"
      language="en"
      :game-id="created.id"
      :tokens="created.tokens"
    />
  </section>
</template>
