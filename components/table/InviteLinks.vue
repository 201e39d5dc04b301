<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { invitationUrlOf, isSummary, linksTo, type GameSummary, type GameView } from '#shared/games'

const { id, token, view } = defineProps<{ id: string; token?: string; view: GameView }>()

const texts = useTexts()
const origin = useOrigin()
const mySeat = view.state.myPlayerNumber
const hostToken = mySeat === view.hostSeat ? token : undefined
const { invitation: kept, tokens = [] } = useRecentGamesStore().find(id) ?? {}

// The host may be on another device than the one that made the game.
const invitation = ref(kept)
const invitationRequest = useRequest(async () => {
  invitation.value = (await postFromSeat<{ invitation: string }>(id, hostToken!, 'invitation')).invitation
})
if (hostToken && !kept) void invitationRequest.run()

const { summaries } = useSummaries(() => [id])
const seating = shallowRef<Pick<GameSummary, 'players' | 'computers' | 'freeSeats' | 'freeableSeats'>>({
  ...view,
  players: view.state.players,
  // A friend may have moved since the page opened, so only a fresh summary says who can lose a seat.
  freeableSeats: [],
})
watch(summaries, ({ [id]: summary }) => isSummary(summary) && (seating.value = summary))

/** A game that was kept with no invitation has a link for each seat. */
const seatLinks = computed(() =>
  seating.value.players.flatMap(({ name }, seat) => {
    const theirs = !kept && seat !== mySeat && tokens[seat]
    return theirs ? [{ label: texts.value.seatLinkOf(name), url: linksTo(origin, id, theirs).url }] : []
  }),
)
</script>

<template>
  <ChosenRules :view />
  <SeatList :id :seating :host-token @freed="seating = $event" />
  <ShareLink v-for="link in seatLinks" :key="link.url" v-bind="link" />
  <div v-if="invitation && seating.freeSeats.length > 0">
    <ShareLink :label="texts.invitation" :url="invitationUrlOf(origin, id, invitation)" />
    <p class="mt-2 text-muted">{{ texts.invitationHint }}</p>
  </div>
  <RequestButton
    v-else-if="hostToken && seating.freeSeats.length > 0"
    :label="texts.invitation"
    :request="invitationRequest"
  />
  <ShareLink v-else :label="texts.watchLink" :url="linksTo(origin, id).url" />
  <p v-if="isLoopback(origin)" class="flex gap-2 rounded-xl bg-gold/25 p-3 text-sm">
    <TriangleAlert :size="18" class="shrink-0" aria-hidden="true" />{{ texts.localhost }}
  </p>
  <p v-if="mySeat !== null" class="text-sm text-muted">{{ texts.ownLinkHint }}</p>
</template>
