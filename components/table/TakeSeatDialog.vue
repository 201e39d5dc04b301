<script setup lang="ts">
import { linksTo, type GameView, type TakenSeat } from '#shared/games'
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

const wasTooLate = ref(false)
const refusal = computed(() => {
  if (invitationStatus === 'damaged') return texts.value.seating.damaged
  return invitationStatus === 'seatsGone' || wasTooLate.value ? texts.value.seating.seatsGone : undefined
})

const request = useRequest(async () => {
  const token = recentGames.claimFor(id)
  try {
    const { seat } = await post<TakenSeat>(`/api/games/${id}/seats`, { invitation, name: preferences.name, token })
    recentGames.remember({ id, language: view.language, seats: view.seats, seat, token, invitation })
  } catch (error) {
    wasTooLate.value = (error as { status?: number }).status === 409
    throw error
  }
  await router.replace(linksTo('', id, token).url)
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
