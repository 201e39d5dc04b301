<script setup lang="ts">
import { QrCode } from '@lucide/vue'

const texts = useTexts()
const recentGames = useRecentGamesStore()
const isOpen = useDialogRoute('continue')
</script>

<template>
  <div v-if="recentGames.games.length > 0">
    <ActionButton kind="onFelt" :label="texts.devices.title" :icon="QrCode" @click="isOpen = true" />
    <DemoDialog v-model:visible="isOpen" :title="texts.devices.title">
      <LazyGamesLink :games="recentGames.games" />
    </DemoDialog>
  </div>
</template>
