<script setup lang="ts">
import type { Look } from '../../ui/look'
import { provideTexts } from '../../ui/useTexts'
import type { StillPosition } from './options'
import { StillBoard } from './StillBoard'
import { STILL_BOARD_TEXTS } from './texts'

// The small board, given options that are already checked.
const props = defineProps<{ position: StillPosition; look: Look; label?: string | null }>()

const texts = provideTexts(() => props.look)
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

<style src="../../assets/generated.css"></style>
