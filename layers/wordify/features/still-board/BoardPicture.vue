<script setup lang="ts">
import type { Look } from '../../ui/look'
import { provideTexts } from '../../ui/useTexts'
import type { StillPosition } from './options'
import { StillBoard } from './StillBoard'
import { STILL_BOARD_TEXTS } from '../../locales/sets/stillBoard'

// The small board, given options that are already checked.
const props = defineProps<{ position: StillPosition; look: Look; label?: string | null }>()

const texts = provideTexts(() => props.look).with(STILL_BOARD_TEXTS)
</script>

<template>
  <span
    class="wordify wf-still"
    role="img"
    :aria-label="label || texts.t('stillBoard', { count: position.tileCount })"
    :lang="label ? undefined : texts.locale"
    :data-theme="look.theme"
  >
    <StillBoard :layout="position.layout" :board="position.board" />
  </span>
</template>

<style src="../../assets/generated.css"></style>
