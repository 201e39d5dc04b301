<script setup lang="ts">
import type { GameView } from '#shared/games'

// The origin comes as a prop. A module shared only with the game's page would join that page's chunk, and Nuxt would
// then no longer find the page's styles and scripts for its HTML.
defineProps<{ id: string; token?: string; view: GameView; origin: string; title: string }>()
const visible = defineModel<boolean>('visible', { required: true })
</script>

<template>
  <DemoDialog v-model:visible="visible" :title><InviteLinks :id :token :view :origin /></DemoDialog>
</template>
