<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../../core/game/game'
import type { ClockRules } from '../../../../core/game/rules'
import { flag } from '../../ui/flag'
import { useTexts } from '../../ui/useTexts'
import { clockFace, clocksContext } from './useClocks'

const props = defineProps<{ seat: Seat; isRunning: boolean; rules: ClockRules | null }>()

/** Little is left in the last minute, or in the last fifth of a clock that is shorter than five. */
const LOW_SECONDS = 60
const LOW_SHARE = 0.2

const { t } = useTexts()
const clocks = clocksContext.use()
const seconds = computed(() => clocks.seconds.value[props.seat] ?? 0)
const isLow = computed(
  () => seconds.value <= Math.min(LOW_SECONDS, (props.rules?.minutes ?? Infinity) * 60 * LOW_SHARE),
)
</script>

<template>
  <span
    data-part="clock"
    class="wf-clock"
    role="timer"
    :aria-label="t(seconds < 0 ? 'overtime' : 'timeLeft', { time: clockFace(Math.abs(seconds)) })"
    :data-running="flag(isRunning)"
    :data-low="flag(isLow)"
    :data-overtime="flag(seconds < 0)"
    >{{ clockFace(seconds) }}</span
  >
</template>
