<script setup lang="ts">
import { computed } from 'vue'
import type { LetterTable } from '../../../core/game/tiles'
import type { GameState, PlacedTile } from '../../../core/game/types'
import BoardPicture from '../features/still-board/BoardPicture.vue'
import { readPosition } from '../features/still-board/options'
import type { Messages } from '../locales/texts'
import { readLook, type Theme } from '../ui/look'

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
</script>

<template>
  <BoardPicture :position="position" :look="look" :label="label" />
</template>
