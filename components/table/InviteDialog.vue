<script setup lang="ts">
import type { GameView } from '#shared/games'

defineProps<{ id: string; token?: string; view: GameView; title: string }>()
const visible = defineModel<boolean>('visible', { required: true })
</script>

<template>
  <DemoDialog v-model:visible="visible" :title><InviteLinks :id :token :view /></DemoDialog>
</template>
