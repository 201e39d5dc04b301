<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import type { TileId } from '../../core/draft'
import { BLANK_KEY, keyOf, unassigned } from '../../core/tiles'
import { useLetterChoice } from '../../input/keyboard/useLetterChoice'
import { describeTile } from '../../locales/sentences'
import { TextButton, TileButton } from '../../ui/buttons'
import { flag } from '../../ui/flag'
import { focusIn } from '../../ui/focus'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'
import { controlsContext } from './context'

const { hand, turn, overlays } = controlsContext.use()
const texts = useTexts()
const { t } = texts
const dialog = useTemplateRef('dialog')

const held = computed(() => [...hand.draft.tiles.values()].map(({ id, tile }) => ({ id, tile: unassigned(tile) })))
const chosen = shallowRef<readonly TileId[]>([])

function toggle(id: TileId): void {
  chosen.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id]
}

/** A letter picks one more such tile, or puts them all back. Enter then confirms. */
async function chooseByKey(key: string): Promise<void> {
  const matching = held.value.filter(({ tile }) => keyOf(tile) === key).map(({ id }) => id)
  const next = matching.find((id) => !chosen.value.includes(id))
  for (const id of next ? [next] : matching) toggle(id)
  await nextTick()
  focusIn(dialog.value?.$el, chosen.value.length ? '[data-part=confirm]' : '[role=dialog]')
}

const onLetter = useLetterChoice(() => held.value.map(({ tile }) => keyOf(tile)), chooseByKey)

function onKeydown(event: KeyboardEvent): void {
  if (event.key === '?' || event.key === BLANK_KEY) void chooseByKey(BLANK_KEY)
  onLetter(event)
}
</script>

<template>
  <ModalDialog ref="dialog" :title="t('chooseTiles')" @keydown="onKeydown" @close="overlays.closeDialog">
    <div
      data-part="exchange-picker"
      class="-wf-mx-2.5 wf-flex wf-justify-center wf-gap-1 wf-pb-1.5 wf-pt-3.5 [--wf-size:min((100cqw_-_60px)/7,50px)]"
    >
      <TileButton
        v-for="({ id, tile }, index) in held"
        :key="id"
        :tile="tile"
        :data-autofocus="flag(!index)"
        :aria-label="describeTile(texts, tile)"
        :aria-pressed="chosen.includes(id)"
        @click="toggle(id)"
      />
    </div>
    <template #buttons>
      <TextButton @click="overlays.closeDialog">{{ t('cancel') }}</TextButton>
      <TextButton
        data-part="confirm"
        is-primary
        :disabled="!chosen.length || !turn.canMove.value"
        @click="turn.exchange(chosen)"
      >
        {{ chosen.length ? t('exchangeTiles', { count: chosen.length }) : t('exchange') }}
      </TextButton>
    </template>
  </ModalDialog>
</template>
