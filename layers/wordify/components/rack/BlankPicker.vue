<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'
import { useLetterChoice } from '../../composables/useLetterChoice'
import type { TileId } from '../../core/draft'
import { blank, letterOf } from '../../core/tiles'
import { flag } from '../common/flag'
import ModalDialog from '../common/ModalDialog.vue'
import TextButton from '../common/TextButton.vue'
import TileFace from '../common/TileFace'

const props = defineProps<{ tileId: TileId }>()

const { draft, hand, overlays, settings, texts } = useTable()
const entry = computed(() => draft.tiles.get(props.tileId))
const current = computed(() => entry.value && letterOf(entry.value.tile))

function choose(letter: string): void {
  hand.assign(props.tileId, letter)
  overlays.closeDialog()
}

function takeBack(): void {
  hand.drop(props.tileId, null)
  overlays.closeDialog()
}

const onKeydown = useLetterChoice(() => settings.value.alphabet, choose)
</script>

<template>
  <ModalDialog :title="texts.t('chooseLetter')" @keydown="onKeydown">
    <div data-part="blank-picker" class="wf-tile-grid">
      <TileFace
        v-for="(letter, index) in settings.alphabet"
        :key="letter"
        as="button"
        type="button"
        class="wf-tile-raised"
        :tile="blank(letter)"
        :data-autofocus="flag(current ? letter === current : !index)"
        :aria-pressed="letter === current"
        @click="choose(letter)"
      />
    </div>
    <div v-if="entry && entry.square !== null" class="wf-dialog-buttons">
      <TextButton @click="takeBack">{{ texts.t('takeBack') }}</TextButton>
    </div>
  </ModalDialog>
</template>
