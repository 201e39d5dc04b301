<script setup lang="ts">
import { Armchair, Bot, TriangleAlert, UserRound } from '@lucide/vue'
import { invitationUrlOf, isSummary, linksTo, type GameView } from '#shared/games'

const { id, view, origin } = defineProps<{ id: string; view: GameView; origin: string }>()

const LOOPBACK = /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/

const texts = useTexts()
const isLoopback = LOOPBACK.test(new URL(origin).hostname)
const mySeat = view.state.myPlayerNumber
// Links come only from this browser's storage, never from the server.
const { invitation, tokens = [] } = useRecentGamesStore().find(id) ?? {}

const { summaries } = useSummaries(() => [id])
const company = computed(() => {
  const summary = summaries.value[id]
  return isSummary(summary) ? summary : { ...view, players: view.state.players }
})

/** A game with no invitation has a link for each seat instead. */
const seatLinks = computed(() =>
  company.value.players.flatMap(({ name }, seat) => {
    const token = !invitation && seat !== mySeat && tokens[seat]
    return token ? [{ label: texts.value.seatLinkOf(name), url: linksTo(origin, id, token).url }] : []
  }),
)
</script>

<template>
  <ul class="flex flex-wrap gap-2" :aria-label="texts.seats" aria-live="polite">
    <li
      v-for="({ name }, seat) in company.players"
      :key="seat"
      class="flex min-w-0 items-center gap-1.5 rounded-full border px-3 py-1"
      :class="company.freeSeats.includes(seat) ? 'border-dashed border-edge text-muted' : 'border-well bg-well'"
    >
      <template v-if="company.freeSeats.includes(seat)">
        <Armchair :size="16" aria-hidden="true" />{{ texts.freeSeat }}
      </template>
      <template v-else>
        <component :is="view.computers[seat] ? Bot : UserRound" :size="16" class="shrink-0" aria-hidden="true" />
        <bdi class="truncate">{{ name }}</bdi>
      </template>
    </li>
  </ul>
  <ShareLink v-for="link in seatLinks" :key="link.url" v-bind="link" />
  <div v-if="invitation && company.freeSeats.length > 0">
    <ShareLink :label="texts.invitation" :url="invitationUrlOf(origin, id, invitation)" />
    <p class="mt-2 text-muted">{{ texts.invitationHint }}</p>
  </div>
  <ShareLink v-else :label="texts.watchLink" :url="linksTo(origin, id).url" />
  <p v-if="isLoopback" class="flex gap-2 rounded-xl bg-gold/25 p-3 text-sm">
    <TriangleAlert :size="18" class="shrink-0" aria-hidden="true" />{{ texts.localhost }}
  </p>
  <p v-if="mySeat !== null" class="text-sm text-muted">{{ texts.ownLinkHint }}</p>
</template>
