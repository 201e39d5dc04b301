<script setup lang="ts">
import { MAX_NAME_LENGTH, type GameView } from '#shared/games'
import type { AlertControls } from '../../composables/useTurnAlerts'

const { id, token, view } = defineProps<{
  id: string
  token: string
  view: GameView
  title: string
  alerts?: AlertControls
}>()
const isOpen = defineModel<boolean>('visible', { required: true })

const texts = useTexts()
const preferences = usePreferencesStore()
const inputId = useId()
const name = ref(view.state.players[view.state.myPlayerNumber!]!.name)

const request = useRequest(
  async () => {
    const wanted = name.value.trim()
    name.value = (await postFromSeat<{ name: string }>(id, token, 'name', { name: wanted })).name
    preferences.choose({ name: wanted })
    isOpen.value = false
  },
  useSeatingTexts(({ needsName }) => ({ 400: needsName })),
)
</script>

<template>
  <DemoDialog v-model:visible="isOpen" :title>
    <form class="flex flex-col gap-3" @submit.prevent="request.run">
      <label :for="inputId" class="font-semibold">{{ texts.yourName }}</label>
      <TextField
        :id="inputId"
        v-model="name"
        :maxlength="MAX_NAME_LENGTH"
        autocomplete="nickname"
        :autofocus="!alerts"
      />
      <RequestButton :label="texts.seating.save" :request />
    </form>
    <AlertsSetting v-if="alerts" :alerts />
  </DemoDialog>
</template>
