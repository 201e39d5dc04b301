<script setup lang="ts">
import { Bell, BellOff } from '@lucide/vue'

const { id, token } = defineProps<{ id: string; token: string }>()

const texts = useTexts()
const { hasMoved, movesMadeHere, hasEnded, isConnected } = injectGameProgress()
useLookingReports(id, token, isConnected)

const { isAvailable, choice, isBlocked, turnOn, turnOff } = useTurnAlerts({ id, token })
const isOn = computed(() => choice.value === 'on')
const isOpen = ref(false)
const bell = useTemplateRef<ComponentPublicInstance>('bell')

// A move that was made before this page opened brings no offer, so none comes on arrival.
watch(movesMadeHere, () => {
  if (isAvailable.value && !choice.value && !isBlocked.value && !hasEnded.value) isOpen.value = true
})

function close(): void {
  isOpen.value = false
  bell.value?.$el.focus()
}

const toggle = useRequest(async () => {
  await (isOn.value ? turnOff() : turnOn())
  if (!isBlocked.value) close()
})

function dismiss(): void {
  if (!choice.value) void turnOff()
  close()
}
</script>

<template>
  <PrimeButton
    v-if="isAvailable && (hasMoved || isOn)"
    ref="bell"
    class="wf-icon-button"
    :aria-label="texts.alerts.title"
    :aria-expanded="isOpen"
    @click="isOpen = !isOpen"
  >
    <component :is="isOn ? Bell : BellOff" :size="20" aria-hidden="true" />
  </PrimeButton>
  <LazyAlertsCard v-if="isOpen" :is-on :is-blocked :toggle @dismiss="dismiss" />
</template>
