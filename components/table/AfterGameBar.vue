<script setup lang="ts">
import { Repeat, ScrollText } from '@lucide/vue'
import type { RematchControls } from '../../composables/useRematch'

const { rematch } = defineProps<{ id: string; rematch: RematchControls }>()
const { canPlay, canDecline, news, playAgain, decline } = rematch

const texts = useTexts()
const status = computed(() => {
  if (playAgain.isBusy.value || decline.isBusy.value) return texts.value.busy
  return playAgain.problem.value || decline.problem.value || news.value
})
</script>

<template>
  <TableBar>
    <p role="status" class="font-semibold empty:absolute">{{ status }}</p>
    <ActionButton
      v-if="canPlay || playAgain.problem.value"
      kind="barPrimary"
      :label="canPlay ? texts.goToRematch : texts.tryAgain"
      :icon="Repeat"
      @click="playAgain.run"
    />
    <ActionButton v-if="canDecline" kind="barSecondary" :label="texts.declineRematch" @click="decline.run" />
    <NuxtLink :to="`/record?game=${id}`" class="flex min-h-9 items-center gap-1.5 underline outline-on-felt">
      <ScrollText :size="18" aria-hidden="true" />{{ texts.openRecord }}
    </NuxtLink>
  </TableBar>
</template>
