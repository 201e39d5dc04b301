<script setup lang="ts">
import type { ListedGame } from '../../composables/useListedGames'

/** Every game that waits for the visitor, or offers them a rematch, is shown too, however many. */
const SHOWN_AT_FIRST = 6

const texts = useTexts()
const isShowingAll = ref(false)
const limit = computed(() => (isShowingAll.value ? Infinity : SHOWN_AT_FIRST))
const hostedGames = useHostedGames(() => limit.value)
const deviceGames = useDeviceGames()

const rankOf = (game: ListedGame): number => (game.rematchOffer ? 0 : game.isWaiting ? 1 : game.hasEnded ? 3 : 2)
// With no network, the games that still open come first.
const games = computed(() =>
  [...hostedGames.value, ...deviceGames.value].sort(
    (a, b) => Number(!!a.isOutOfReach) - Number(!!b.isOutOfReach) || rankOf(a) - rankOf(b) || b.time - a.time,
  ),
)
const shown = computed(() =>
  games.value.filter((game, place) => place < limit.value || game.rematchOffer || game.isWaiting),
)
const waitingCount = computed(() => games.value.filter(({ isWaiting }) => isWaiting).length)
useWaitingInTab(waitingCount, () => `(${waitingCount.value}) ${texts.value.yourTurn}`)

const title = useTemplateRef('title')
const toRemove = shallowRef<ListedGame>()
const isAsking = useDialogRoute('remove')

function askToRemove(game: ListedGame): void {
  toRemove.value = game
  isAsking.value = true
}

function remove(game: ListedGame): void {
  isAsking.value = false
  void game.remove()
}

function warningFor({ isOnDevice, hasEnded, seat }: ListedGame): string {
  if (isOnDevice) return texts.value.removeFromDevice
  return hasEnded || seat === null ? texts.value.removeFinished : texts.value.removeUnfinished
}

function focusTitle(): void {
  title.value?.focus({ preventScroll: true })
}
</script>

<template>
  <section v-if="games.length > 0" aria-labelledby="your-games" class="flex min-w-0 flex-col gap-3">
    <div class="text-on-felt">
      <h2 id="your-games" ref="title" tabindex="-1" class="card-title outline-none">{{ texts.yourGames }}</h2>
      <p role="status">{{ games.some((game) => game.isOutOfReach) ? texts.notFresh : '' }}</p>
    </div>
    <ul class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] gap-4">
      <li v-for="game in shown" :key="game.path" :class="{ 'col-span-full': game.rematchOffer }">
        <GameCard :game @remove="askToRemove(game)" @declined="focusTitle" />
      </li>
    </ul>
    <div class="flex flex-wrap justify-center gap-3 empty:hidden">
      <ActionButton
        v-if="shown.length < games.length"
        kind="secondary"
        class="outline-on-felt"
        :label="texts.showAll(games.length)"
        @click="((isShowingAll = true), focusTitle())"
      />
      <ContinueElsewhere class="*:outline-on-felt" />
    </div>
    <DemoDialog
      v-if="toRemove"
      v-model:visible="isAsking"
      :title="texts.removeTitle"
      @after-hide="games.some(({ path }) => path === toRemove?.path) || focusTitle()"
    >
      <p>{{ warningFor(toRemove) }}</p>
      <div class="flex flex-wrap justify-end gap-2">
        <ActionButton kind="secondary" :label="texts.keep" autofocus @click="isAsking = false" />
        <ActionButton :label="texts.remove" @click="remove(toRemove)" />
      </div>
    </DemoDialog>
  </section>
</template>
