<script setup lang="ts">
import { Repeat, ScrollText } from '@lucide/vue'
import type { Rematch } from '#shared/games'

defineProps<{ id: string; mySeat: number | null; rematch: Rematch | null; request: ReturnType<typeof useRequest> }>()
defineEmits<{ decline: [] }>()

const texts = useTexts()
</script>

<template>
  <TableBar>
    <p role="status" class="font-semibold empty:absolute">
      <template v-if="request.isBusy.value">{{ texts.busy }}</template>
      <template v-else-if="request.problem.value">{{ request.problem.value }}</template>
      <template v-else-if="rematch && rematch.offeredBy !== mySeat">{{ texts.rematchOffer(rematch.name) }}</template>
    </p>
    <ActionButton
      v-if="rematch || request.problem.value"
      kind="barPrimary"
      :label="rematch ? texts.goToRematch : texts.tryAgain"
      :icon="Repeat"
      @click="request.run"
    />
    <ActionButton
      v-if="rematch && rematch.offeredBy !== mySeat"
      kind="barSecondary"
      :label="texts.declineRematch"
      @click="$emit('decline')"
    />
    <NuxtLink :to="`/record?game=${id}`" class="flex min-h-9 items-center gap-1.5 underline outline-on-felt">
      <ScrollText :size="18" aria-hidden="true" />{{ texts.openRecord }}
    </NuxtLink>
  </TableBar>
</template>
