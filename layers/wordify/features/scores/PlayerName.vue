<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ name: string; others: readonly string[] }>()

/** So much of a name shows even in the narrowest card. */
const ALWAYS_SEEN = 3

/** A name that begins like another gives way in its middle, so that what tells them apart stays. */
const parts = computed(() => {
  const letters = [...props.name]
  const differences = props.others.map((other) => {
    const theirs = [...other]
    return letters.findIndex((letter, at) => letter !== theirs[at])
  })
  const split = Math.min(...differences.filter((at) => at >= ALWAYS_SEEN))
  return [letters.slice(0, split).join(''), letters.slice(split).join('')]
})
</script>

<template>
  <bdi
    class="wf-player-name wf-flex wf-min-w-0 *:wf-overflow-hidden *:wf-text-ellipsis *:wf-whitespace-pre"
    translate="no"
    :title="name"
    :style="{ '--wf-letters': name.length }"
  >
    <span>{{ parts[0] }}</span>
    <span v-if="parts[1]" class="wf-max-w-[calc(100%-2em)] wf-flex-none">{{ parts[1] }}</span>
  </bdi>
</template>
