<script setup lang="ts">
import type { AlertControls } from '../../composables/useTurnAlerts'

defineProps<{ alerts: AlertControls }>()

const texts = useTexts()
</script>

<template>
  <TableBar :aria-label="texts.alerts.title">
    <p role="alert" class="font-semibold">{{ texts.alerts.offer }}</p>
    <div class="flex flex-wrap justify-center gap-2">
      <AlertsButton :alerts kind="barPrimary" />
      <ActionButton kind="barSecondary" :label="texts.alerts.decline" @click="alerts.turnOff" />
    </div>
  </TableBar>
</template>
