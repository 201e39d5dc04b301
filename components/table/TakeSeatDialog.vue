<script setup lang="ts">
import { linksTo, type GameView, type TakenSeat } from '#shared/games'

const { id, view, invitation } = defineProps<{ id: string; view: GameView; invitation: string }>()
const isOpen = defineModel<boolean>('visible', { required: true })

const texts = useTexts()
const preferences = usePreferencesStore()
const recentGames = useRecentGamesStore()
const router = useRouter()
const hostName = view.state.players[view.seats.indexOf('human')]!.name

// Made here, so that trying again after a lost reply gets the same seat.
const token = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
  '',
)

const request = useRequest(async () => {
  const { seat } = await post<TakenSeat>(`/api/games/${id}/seats`, { invitation, name: preferences.name, token })
  recentGames.remember({ id, language: view.language, seats: view.seats, seat, token, invitation })
  await router.replace(linksTo('', id, token).url)
})
</script>

<template>
  <DemoDialog v-model:visible="isOpen" :title="texts.invitedBy(hostName)">
    <form class="flex flex-col gap-3" @submit.prevent="request.run">
      <NameField class="mb-2" autofocus />
      <RequestButton :label="texts.takeSeat" :request class="py-3 text-lg" />
      <ActionButton kind="secondary" :label="texts.justWatch" @click="isOpen = false" />
    </form>
  </DemoDialog>
</template>
