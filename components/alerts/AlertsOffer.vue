<script setup lang="ts">
import { X } from '@lucide/vue'
import type { AlertControls } from '../../composables/useTurnAlerts'

const { alerts } = defineProps<{ alerts: AlertControls }>()
const emit = defineEmits<{ focusLost: [] }>()

const texts = useTexts()
const offer = useTemplateRef<HTMLElement>('offer')
const { isBusy, problem, run } = useRequest(alerts.turnOn)

onBeforeUnmount(() => {
  if (offer.value!.contains(document.activeElement)) emit('focusLost')
})
</script>

<template>
  <section ref="offer" class="offer" :aria-label="texts.alerts.title">
    <p role="alert">{{ problem ? texts.alerts.failed : texts.alerts.offer }}</p>
    <button type="button" class="accept" :aria-busy="isBusy || undefined" @click="run">
      {{ texts.alerts.accept }}
    </button>
    <button type="button" :aria-label="texts.alerts.decline" :title="texts.alerts.decline" @click="alerts.turnOff">
      <X :size="18" aria-hidden="true" />
    </button>
  </section>
</template>

<!-- Inside the view, whose reset outweighs a utility class. -->
<style scoped>
.offer {
  @apply flex items-center gap-[4px] py-[2px] pl-[8px] pr-[3px] leading-[1.15];
}

.offer p {
  @apply min-w-0 flex-1;
}

.offer button {
  @apply h-full max-h-[40px] min-h-[26px] shrink-0 rounded-md px-[8px] font-semibold hover:brightness-110;
  @apply aria-busy:cursor-progress aria-busy:opacity-60;
}

.offer .accept {
  @apply bg-accent text-on-accent;
}
</style>
