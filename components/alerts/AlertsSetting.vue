<script setup lang="ts">
import type { AlertControls } from '../../composables/useTurnAlerts'

const { alerts } = defineProps<{ alerts: AlertControls }>()

const texts = useTexts()
const { isAvailable, isBlocked, isOn } = alerts
const status = computed(() => {
  if (!isAvailable.value) return 'unavailable'
  return isBlocked.value ? 'blocked' : isOn.value ? 'areOn' : 'areOff'
})
</script>

<template>
  <section class="flex flex-col gap-3 border-t border-well pt-4">
    <h2 class="font-semibold">{{ texts.alerts.title }}</h2>
    <p role="status" class="-mt-2 text-muted">{{ texts.alerts[status] }}</p>
    <AlertsButton v-if="isAvailable && !isBlocked" :alerts />
  </section>
</template>
