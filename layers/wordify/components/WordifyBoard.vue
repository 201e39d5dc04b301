<script setup lang="ts">
import { computed } from 'vue'
import type { LetterTable } from '../../../core/game/tiles'
import type { GameState, PlacedTile } from '../../../core/game/types'
import { readPosition } from '../features/still-board/options'
import { StillBoard } from '../features/still-board/StillBoard'
import { STILL_BOARD_TEXTS } from '../features/still-board/texts'
import type { Messages } from '../locales/texts'
import { readLook, type Theme } from '../ui/look'
import { provideTexts } from '../ui/useTexts'

// These are `BoardOptions`, which documents them. An app with no TypeScript cannot compile props from an import.
const props = defineProps<{
  placedTiles?: readonly PlacedTile[] | null
  boardString?: string | null
  tileValues?: LetterTable | null
  boardLayout?: GameState['boardLayout']
  label?: string | null
  locale?: string | null
  messages?: Messages | null
  theme?: Theme | null
}>()

const look = computed(() => readLook(props))
const position = computed(() => readPosition(props))
const texts = provideTexts(() => look.value)
</script>

<template>
  <span
    class="wordify wf-still"
    role="img"
    :aria-label="label || texts.from(STILL_BOARD_TEXTS, 'stillBoard', { count: position.tileCount })"
    :lang="label ? undefined : texts.locale"
    :data-theme="look.theme"
  >
    <StillBoard :layout="position.layout" :board="position.board" />
  </span>
</template>

<style src="../assets/generated.css"></style>
