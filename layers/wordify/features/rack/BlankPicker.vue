<script setup lang="ts">
import { computed } from 'vue'
import type { TileId } from '../../stores/draftTiles'
import { blank, letterOf } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { useLetterChoice } from '../../input/keyboard/useLetterChoice'
import type { TileActions } from '../../input/useTileActions'
import { TextButton, TileButton } from '../../ui/buttons'
import { flag } from '../../ui/flag'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'

const props = defineProps<{ tileId: TileId; tileActions: TileActions; tiles: KnownTiles }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useTexts()
const entry = computed(() => props.tileActions.draft.tiles.get(props.tileId))
const current = computed(() => entry.value && letterOf(entry.value.tile))

function choose(letter: string): void {
  props.tileActions.draft.assignBlank(props.tileId, letter)
  emit('close')
}

function takeBack(): void {
  props.tileActions.draft.recall(props.tileId)
  emit('close')
}

const onKeydown = useLetterChoice(() => props.tiles, choose)
</script>

<template>
  <ModalDialog :title="t('chooseLetter')" @keydown="onKeydown" @close="emit('close')">
    <div
      data-part="blank-picker"
      translate="no"
      class="wf-scroller -wf-mx-2.5 wf-flex wf-flex-wrap wf-justify-center wf-gap-1.5 wf-px-1 wf-pb-1.5 wf-pt-2.5 [--wf-size:clamp(36px,min(12cqw,12cqh),48px)]"
    >
      <TileButton
        v-for="(letter, index) in tiles.alphabet"
        :key="letter"
        :tile="blank(letter)"
        :data-autofocus="flag(current ? letter === current : !index)"
        :aria-pressed="letter === current"
        @click="choose(letter)"
      />
    </div>
    <template v-if="entry && entry.square !== null" #buttons>
      <TextButton @click="takeBack">{{ t('takeBack') }}</TextButton>
    </template>
  </ModalDialog>
</template>
