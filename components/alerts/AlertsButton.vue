<script setup lang="ts">
import { Bell, BellOff } from '@lucide/vue'
import type { AlertControls } from '../../composables/useTurnAlerts'

const { alerts } = defineProps<{ alerts: AlertControls }>()

const texts = useTexts()
const { isOn } = alerts
const { isBusy, problem, run } = useRequest(() => (isOn.value ? alerts.turnOff() : alerts.turnOn()))
</script>

<template>
  <ActionButton
    kind="secondary"
    :label="isOn ? texts.alerts.turnOff : texts.alerts.turnOn"
    :icon="isOn ? BellOff : Bell"
    :is-busy
    @click="run"
  />
  <p v-if="problem" role="alert" class="w-full font-semibold">{{ texts.alerts.failed }}</p>
</template>
