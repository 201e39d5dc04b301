<script setup lang="ts">
import { usePreferredReducedMotion, useMounted } from '@vueuse/core'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { rackOf, toSlot, type Draft, type TileId } from '../../stores/draftTiles'
import { isOthersKey } from '../../input/keyboard/keys'
import { rackTileOf } from '../../input/pointer/dropZones'
import { flag } from '../../ui/flag'
import { focusIn } from '../../ui/focus'
import { useTexts } from '../../ui/useTexts'
import RackTile from './RackTile.vue'

const props = defineProps<{
  draft: Draft
  selected?: TileId | null
  /** The tile being dragged, and the slot that it is over. */
  lifted?: TileId
  liftedSlot?: number | null
  /** How many moves the game has. A rack that is only catching up with several does not move into place. */
  moveCount?: number
}>()
const emit = defineEmits<{ move: [id: TileId, slot: number] }>()

const { t } = useTexts()
const element = useTemplateRef<HTMLElement>('element')
const rack = computed(() => rackOf(props.draft))

const isMounted = useMounted()
const motion = usePreferredReducedMotion()
let isCatchingUp = false
watch(
  () => props.moveCount ?? 0,
  async (count, before) => {
    isCatchingUp = Math.abs(count - before) > 1
    await nextTick()
    isCatchingUp = false
  },
)
const isStill = (): boolean => !isMounted.value || isCatchingUp || motion.value === 'reduce'

/** The rack as it would be if the dragged tile were let go now. */
const arranged = computed(() =>
  props.lifted && typeof props.liftedSlot === 'number'
    ? toSlot(props.draft, props.lifted, props.liftedSlot)
    : props.draft,
)

/** The arrows move along the rack, and with Shift take the tile along. */
async function onKeydown(event: KeyboardEvent): Promise<void> {
  const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
  const id = rackTileOf(event.target)
  if (!offset || !id || isOthersKey(event)) return
  event.preventDefault()
  const neighbour = rack.value[rack.value.findIndex((entry) => entry.id === id) + offset]
  if (!neighbour) return
  if (event.shiftKey) emit('move', id, neighbour.slot)
  await nextTick()
  focusIn(element.value, `[data-tile-id="${event.shiftKey ? id : neighbour.id}"]`)
}
</script>

<template>
  <div
    ref="element"
    data-part="rack"
    class="wf-rack"
    translate="no"
    role="group"
    :aria-label="t('rack')"
    @keydown="onKeydown"
  >
    <RackTile
      v-for="entry in rack"
      :key="entry.id"
      :entry="entry"
      :place="arranged.get(entry.id)!.slot"
      :is-still="isStill"
      :data-lifted="flag(lifted === entry.id)"
      :aria-pressed="selected === entry.id"
      :aria-haspopup="entry.tile.type === 'blank' ? 'dialog' : undefined"
    />
  </div>
</template>
