<script setup lang="ts">
import type { TurnAlerts } from '../../composables/useTurnAlerts'

defineProps<{ alerts: TurnAlerts }>()

const texts = useTexts()
</script>

<template>
  <!-- It takes no focus and moves nothing, so play goes on. -->
  <section
    :aria-label="texts.alerts.title"
    class="fixed inset-x-2 top-2 z-40 mx-auto flex max-w-md flex-col gap-3 rounded-2xl border border-edge bg-card p-4 text-ink shadow-2xl"
  >
    <p role="alert">{{ texts.alerts.offer }}</p>
    <div class="flex flex-wrap justify-end gap-2">
      <ActionButton kind="secondary" :label="texts.alerts.decline" @click="alerts.turnOff" />
      <AlertsButton :alerts />
    </div>
  </section>
</template>
