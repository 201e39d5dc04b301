<script setup lang="ts">
import { computed, nextTick, shallowRef } from 'vue'
import { useTable } from '../../composables/table'
import { useLetterChoice } from '../../composables/useLetterChoice'
import type { TileId } from '../../core/draft'
import { BLANK_KEY, keyOf, unassigned } from '../../core/tiles'
import { describeTile } from '../../locales/sentences'
import { flag } from '../common/flag'
import ModalDialog from '../common/ModalDialog.vue'
import TextButton from '../common/TextButton.vue'
import TileFace from '../common/TileFace'

const { root, draft, turn, overlays, texts } = useTable()
const tiles = computed(() => [...draft.tiles.values()].map(({ id, tile }) => ({ id, tile: unassigned(tile) })))
const chosen = shallowRef<readonly TileId[]>([])

function toggle(id: TileId): void {
  chosen.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id]
}

/** A letter picks one more such tile, or puts them all back. Enter then confirms. */
async function chooseByKey(key: string): Promise<void> {
  const matching = tiles.value.filter(({ tile }) => keyOf(tile) === key).map(({ id }) => id)
  const next = matching.find((id) => !chosen.value.includes(id))
  for (const id of next ? [next] : matching) toggle(id)
  await nextTick()
  const focusable = chosen.value.length ? '[data-part=confirm]' : '.wf-dialog'
  root.value?.querySelector<HTMLElement>(focusable)?.focus()
}

const onLetter = useLetterChoice(() => tiles.value.map(({ tile }) => keyOf(tile)), chooseByKey)

function onKeydown(event: KeyboardEvent): void {
  if (event.key === '?' || event.key === BLANK_KEY) void chooseByKey(BLANK_KEY)
  onLetter(event)
}
</script>

<template>
  <ModalDialog :title="texts.t('chooseTiles')" @keydown="onKeydown">
    <div data-part="exchange-picker" class="wf-tile-grid wf-exchange">
      <TileFace
        v-for="({ id, tile }, index) in tiles"
        :key="id"
        as="button"
        type="button"
        class="wf-tile-raised"
        :tile="tile"
        :data-autofocus="flag(!index)"
        :aria-label="describeTile(texts, tile)"
        :aria-pressed="chosen.includes(id)"
        @click="toggle(id)"
      />
    </div>
    <div class="wf-dialog-buttons">
      <TextButton @click="overlays.closeDialog">{{ texts.t('cancel') }}</TextButton>
      <TextButton
        data-part="confirm"
        is-primary
        :disabled="!chosen.length || !turn.canMove.value"
        @click="turn.exchange(chosen)"
      >
        {{ chosen.length ? texts.t('exchangeTiles', { count: chosen.length }) : texts.t('exchange') }}
      </TextButton>
    </div>
  </ModalDialog>
</template>
