<script setup lang="ts">
import { until } from '@vueuse/core'
import type { ListedGame } from '../../composables/useListedGames'

/** Every game that waits for the visitor, or offers them a rematch, is shown too, however many. */
const SHOWN_AT_FIRST = 6
/** A slow server delays the cards no longer than this. */
const LONGEST_WAIT_MS = 1000

const texts = useTexts()
const preferences = usePreferencesStore()
const isShowingAll = ref(false)
const limit = computed(() => (isShowingAll.value ? Infinity : SHOWN_AT_FIRST))
const hostedGames = useHostedGames(() => limit.value)
const deviceGames = useDeviceGames()

const rankOf = (game: ListedGame): number => (game.rematchOffer ? 0 : game.isWaiting ? 1 : game.hasEnded ? 3 : 2)
// With no network, the games that still open come first.
const games = computed(() =>
  [...hostedGames.value, ...(deviceGames.value ?? [])].sort(
    (a, b) => Number(!!a.isOutOfReach) - Number(!!b.isOutOfReach) || rankOf(a) - rankOf(b) || b.time - a.time,
  ),
)
// Cards that showed before their order is known would change places under the visitor's finger.
const isOrderKnown = ref(false)
const hasAnswers = (): boolean =>
  !!deviceGames.value && games.value.every((game) => game.summary || game.hasEnded || game.isOutOfReach)
onMounted(async () => {
  await until(hasAnswers).toBe(true, { timeout: LONGEST_WAIT_MS })
  isOrderKnown.value = true
})
const shown = computed(() =>
  isOrderKnown.value
    ? games.value.filter((game, place) => place < limit.value || game.rematchOffer || game.isWaiting)
    : [],
)
// Only the browser can read the games. Blank cards keep their places meanwhile, so that nothing below them moves.
const expectedCount = useState('expected-games', () => 0)
// The cookie may have changed since the server rendered this page, and hydration must match that page.
if (!useNuxtApp().isHydrating) expectedCount.value = preferences.gameCount
const count = computed(() => Math.max(games.value.length, deviceGames.value ? 0 : expectedCount.value))
const blankCount = computed(() => Math.max(0, Math.min(count.value, SHOWN_AT_FIRST) - shown.value.length))
watch([count, deviceGames], ([gameCount]) => gameCount !== preferences.gameCount && preferences.choose({ gameCount }))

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
  <section v-if="count > 0" aria-labelledby="your-games" class="flex min-w-0 flex-col gap-3 pb-2">
    <div class="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 text-on-felt">
      <h2 id="your-games" ref="title" tabindex="-1" class="card-title outline-none">{{ texts.yourGames }}</h2>
      <QuickStart class="max-sm:w-full" />
      <p role="status" class="w-full empty:absolute empty:w-0">
        {{ games.some((game) => game.isOutOfReach) ? texts.notFresh : '' }}
      </p>
    </div>
    <ul class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,21rem),1fr))] gap-4 *:min-h-[calc(144px+2rem)]">
      <li v-for="game in shown" :key="game.path" :class="{ 'col-span-full': game.rematchOffer }">
        <GameCard :game @remove="askToRemove(game)" @declined="focusTitle" />
      </li>
      <li v-for="blank in blankCount" :key="blank" class="rounded-2xl bg-black/15" aria-hidden="true" />
    </ul>
    <ActionButton
      v-if="shown.length + blankCount < count"
      kind="onFelt"
      class="self-center"
      :label="texts.showAll(count)"
      @click="((isShowingAll = true), focusTitle())"
    />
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
