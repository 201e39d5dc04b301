<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { isSummary } from '#shared/games'
import type { RecentGame } from '../../stores/recentGames'

/** Every game that waits for the visitor is shown too, however many. */
const SHOWN_AT_FIRST = 6

const texts = useTexts()
const recentGames = useRecentGamesStore()
onMounted(recentGames.load)
useEventListener('storage', recentGames.load)

const isShowingAll = ref(false)
const { summaries, isStale } = useSummaries(() => {
  const ended = recentGames.games.filter(({ hasEnded }) => hasEnded)
  const unseen = ended.slice(isShowingAll.value ? Infinity : SHOWN_AT_FIRST)
  return recentGames.games.filter((game) => !unseen.includes(game)).map(({ id }) => id)
})
watch(summaries, (latest) => {
  for (const { id, hasEnded } of recentGames.games) {
    const summary = latest[id]
    if (!hasEnded && isSummary(summary) && summary.playerToMove === null) recentGames.markEnded(id)
  }
})

function isMyTurn({ id, seat }: RecentGame): boolean {
  const summary = summaries.value[id]
  return seat !== null && isSummary(summary) && summary.playerToMove === seat
}

const rankOf = (game: RecentGame): number => (isMyTurn(game) ? 0 : game.hasEnded ? 2 : 1)
const waitingCount = computed(() => recentGames.games.filter(isMyTurn).length)
const shown = computed(() =>
  recentGames.games
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .slice(0, isShowingAll.value ? undefined : Math.max(SHOWN_AT_FIRST, waitingCount.value)),
)
useTurnInTab(
  computed(() => waitingCount.value > 0),
  () => `(${waitingCount.value}) ${texts.value.yourTurn}`,
)

const title = useTemplateRef('title')
const toRemove = shallowRef<RecentGame>()
const isAsking = useDialogRoute('remove')

function askToRemove(game: RecentGame): void {
  toRemove.value = game
  isAsking.value = true
}

function remove(game: RecentGame): void {
  isAsking.value = false
  recentGames.remove(game.id)
}
</script>

<template>
  <section v-if="shown.length > 0" aria-labelledby="your-games" class="flex flex-col gap-3">
    <div class="flex flex-wrap items-baseline justify-between gap-x-4 text-on-felt">
      <h2 id="your-games" ref="title" tabindex="-1" class="card-title outline-none">{{ texts.yourGames }}</h2>
      <p role="status">{{ isStale ? texts.notFresh : '' }}</p>
    </div>
    <ul class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] gap-4">
      <li v-for="game in shown" :key="game.id">
        <GameCard :game :summary="summaries[game.id]" :is-my-turn="isMyTurn(game)" @remove="askToRemove(game)" />
      </li>
    </ul>
    <ActionButton
      v-if="shown.length < recentGames.games.length"
      kind="secondary"
      class="self-center outline-on-felt"
      :label="texts.showAll(recentGames.games.length)"
      @click="((isShowingAll = true), title?.focus({ preventScroll: true }))"
    />
    <DemoDialog
      v-if="toRemove"
      v-model:visible="isAsking"
      :title="texts.removeTitle"
      @after-hide="recentGames.find(toRemove.id) ?? title?.focus()"
    >
      <p>{{ toRemove.hasEnded || toRemove.seat === null ? texts.removeFinished : texts.removeUnfinished }}</p>
      <div class="flex flex-wrap justify-end gap-2">
        <ActionButton kind="secondary" :label="texts.keep" autofocus @click="isAsking = false" />
        <ActionButton :label="texts.remove" @click="remove(toRemove)" />
      </div>
    </DemoDialog>
  </section>
</template>
