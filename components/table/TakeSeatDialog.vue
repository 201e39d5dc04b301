<script setup lang="ts">
import { isSummary, linksTo, type GameView, type TakenSeat } from '#shared/games'
import type { InvitationStatus } from '../../composables/useInvitation'

const { id, view, invitationStatus, invitation } = defineProps<{
  id: string
  view: GameView
  invitationStatus: InvitationStatus
  invitation?: string
}>()
const isOpen = defineModel<boolean>('visible', { required: true })

const texts = useTexts()
const preferences = usePreferencesStore()
const recentGames = useRecentGamesStore()
const router = useRouter()

const status = ref(invitationStatus)
const refusal = computed(() => (status.value === 'seatFree' ? undefined : texts.value.seating[status.value]))

const request = useRequest(async () => {
  const token = recentGames.claimFor(id)
  try {
    const { seat } = await post<TakenSeat>(`/api/games/${id}/seats`, { invitation, name: preferences.name, token })
    recentGames.remember({ id, language: view.language, seats: view.seats, seat, token, invitation })
  } catch (error) {
    if ((error as { status?: number }).status !== 409) throw error
    status.value = 'seatsGone'
    return
  }
  await router.replace(linksTo('', id, token).url)
})

// A seat may be freed, or the game may end.
const { summaries } = useSummaries(() => (isOpen.value && status.value === 'seatsGone' ? [id] : []))
watch(summaries, ({ [id]: summary }) => {
  if (!isSummary(summary) || status.value !== 'seatsGone') return
  status.value = summary.playerToMove === null ? 'ended' : summary.freeSeats.length > 0 ? 'seatFree' : 'seatsGone'
})
</script>

<template>
  <DemoDialog
    v-model:visible="isOpen"
    :title="refusal?.title ?? texts.invitedBy(view.state.players[view.hostSeat!]!.name)"
  >
    <template v-if="refusal">
      <p role="alert">{{ refusal.advice }}</p>
      <ActionButton :label="texts.seating.watch" autofocus @click="isOpen = false" />
      <ActionButton kind="secondary" :label="texts.toLobby" to="/" />
    </template>
    <form v-else class="flex flex-col gap-3" @submit.prevent="request.run">
      <ChosenRules :view />
      <NameField class="mb-2" autofocus />
      <RequestButton :label="texts.takeSeat" :request class="py-3 text-lg" />
      <ActionButton kind="secondary" :label="texts.justWatch" @click="isOpen = false" />
    </form>
  </DemoDialog>
</template>
