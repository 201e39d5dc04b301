<script setup lang="ts">
import { Repeat, ScrollText } from '@lucide/vue'
import type { Rematch } from '#shared/games'

defineProps<{ id: string; mySeat: number | null; rematch: Rematch | null; request: ReturnType<typeof useRequest> }>()
defineEmits<{ decline: [] }>()

const texts = useTexts()
</script>

<template>
  <div class="felt flex flex-wrap items-center justify-center gap-x-3 gap-y-1 px-2 py-1 text-sm text-on-felt">
    <p role="status" class="font-semibold empty:absolute">
      <template v-if="request.isBusy.value">{{ texts.busy }}</template>
      <template v-else-if="request.problem.value">{{ request.problem.value }}</template>
      <template v-else-if="rematch && rematch.offeredBy !== mySeat">{{ texts.rematchOffer(rematch.name) }}</template>
    </p>
    <ActionButton
      v-if="rematch || request.problem.value"
      class="!min-h-9 !border-gold !bg-gold !py-1 !text-on-gold outline-on-felt"
      :label="rematch ? texts.goToRematch : texts.tryAgain"
      :icon="Repeat"
      @click="request.run"
    />
    <PrimeButton
      v-if="rematch && rematch.offeredBy !== mySeat"
      class="min-h-9 rounded-xl border border-current px-3 font-semibold outline-on-felt"
      @click="$emit('decline')"
    >
      {{ texts.declineRematch }}
    </PrimeButton>
    <NuxtLink :to="`/record?game=${id}`" class="flex min-h-9 items-center gap-1.5 underline outline-on-felt">
      <ScrollText :size="18" aria-hidden="true" />{{ texts.openRecord }}
    </NuxtLink>
  </div>
</template>
