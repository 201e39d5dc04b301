<script setup lang="ts">
import { Scale } from '@lucide/vue'
import type { GameView } from '#shared/games'

defineProps<{ view: GameView }>()

const texts = useTexts()
</script>

<template>
  <p class="flex gap-2 text-muted">
    <Scale :size="18" class="mt-[3px] shrink-0" aria-hidden="true" />{{ describeRules(view.state.rules, texts) }}
  </p>
</template>
