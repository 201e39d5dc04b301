<script setup lang="ts">
import { getCurrentInstance, onMounted, watch } from 'vue'
import { useTable } from '../../composables/table'
import type { DraftTile } from '../../core/draft'
import { describeTile } from '../../locales/sentences'
import { flag } from '../common/flag'
import TileFace from '../common/TileFace'

const props = defineProps<{ entry: DraftTile; place: number }>()

const { root, hand, pointer, texts } = useTable()
const instance = getCurrentInstance()!

/** The tile is already in its place: the animation only shows where it came from. */
function arriveFrom(start: Keyframe): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
  ;(instance.proxy!.$el as HTMLElement).animate([{ ...start, offset: 0 }], { duration: 160, easing: 'ease-out' })
}

// The first rack is simply there. Later tiles drop in.
if (root.value) onMounted(() => arriveFrom({ transform: 'translateY(-30%)', opacity: 0.4 }))
watch(
  () => props.place,
  (place, before) => arriveFrom({ transform: `translateX(${(before - place) * 105}%)` }),
  { flush: 'post' },
)
</script>

<template>
  <TileFace
    as="button"
    type="button"
    class="wf-tile-raised"
    :tile="entry.tile"
    :data-tile-id="entry.id"
    :data-lifted="flag(pointer.drag.tile.value?.id === entry.id)"
    :aria-label="describeTile(texts, entry.tile)"
    :aria-pressed="hand.selected.value === entry.id"
    :style="{ gridColumn: place + 1 }"
  />
</template>
