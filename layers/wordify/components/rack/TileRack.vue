<script setup lang="ts">
import { ArrowDown, Shuffle } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { rackTileOf } from '../../composables/dropZones'
import { isOthersKey } from '../../composables/keys'
import { useTable } from '../../composables/table'
import { toSlot } from '../../core/draft'
import IconButton from '../common/IconButton.vue'
import RackTile from './RackTile.vue'

const { draft, hand, pointer, replay, texts } = useTable()
const { drag } = pointer
const rack = useTemplateRef<HTMLElement>('rack')

/** The rack as it would be if the dragged tile were let go now. */
const arranged = computed(() =>
  drag.tile.value && drag.slot.value !== null ? toSlot(draft.tiles, drag.tile.value.id, drag.slot.value) : draft.tiles,
)

/** The arrows move along the rack, and with Shift take the tile along. */
async function onKeydown(event: KeyboardEvent): Promise<void> {
  const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
  const id = rackTileOf(event.target)
  if (!offset || !id || isOthersKey(event) || replay.isOn.value) return
  event.preventDefault()
  const neighbour = draft.rack[draft.rack.findIndex((entry) => entry.id === id) + offset]
  if (!neighbour) return
  if (event.shiftKey) hand.drop(id, { slot: neighbour.slot })
  await nextTick()
  rack.value?.querySelector<HTMLElement>(`[data-tile-id="${event.shiftKey ? id : neighbour.id}"]`)?.focus()
}
</script>

<template>
  <div class="wf-rack-row">
    <IconButton data-part="recall" :icon="ArrowDown" :label="texts.t('recall')" @click="hand.recall" />
    <div ref="rack" data-part="rack" class="wf-rack" role="group" :aria-label="texts.t('rack')" @keydown="onKeydown">
      <RackTile v-for="entry in draft.rack" :key="entry.id" :entry="entry" :place="arranged.get(entry.id)!.slot" />
    </div>
    <IconButton data-part="shuffle" :icon="Shuffle" :label="texts.t('shuffle')" @click="hand.shuffle" />
  </div>
</template>
