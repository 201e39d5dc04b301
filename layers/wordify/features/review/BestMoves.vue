<script setup lang="ts">
import { computed } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { Advice } from './advice'
import type { Choice } from './ghosts'
import type { LineStart } from './line'
import LineStepper from './LineStepper.vue'
import SuggestionList from './SuggestionList.vue'

// The suggestions, and in an endgame the line that follows the chosen one. `names` begin with the mover's.
// The slot stands between the two.
const props = defineProps<{
  moves: readonly Advice[]
  played?: Advice | null
  chosen?: Choice
  names: readonly string[]
  lineStart: LineStart
  adviser: Adviser
  onPlay?: (move: Advice) => void
}>()
const emit = defineEmits<{ choose: [choice?: Choice] }>()

const followed = computed(() => props.chosen?.move ?? props.moves[0])
</script>

<template>
  <SuggestionList
    :moves="moves"
    :played="played"
    :chosen="chosen?.move"
    :adviser="adviser"
    :on-play="onPlay"
    @choose="emit('choose', $event && { move: $event, lineStep: 0 })"
  />
  <slot />
  <LineStepper
    v-if="followed?.line"
    :move="followed"
    :start="lineStart"
    :names="names"
    :step="chosen?.lineStep"
    @show="emit('choose', { move: followed, lineStep: $event })"
  />
</template>
