<script setup lang="ts">
import type { GameView } from '#shared/games'

const { id } = defineProps<{ id: string; token?: string; view: GameView }>()

useSeatFromAlert(id)
</script>

<template>
  <AlertsSwitch v-if="token && hasSeveralPeople(view.seats)" :id :token />
</template>
