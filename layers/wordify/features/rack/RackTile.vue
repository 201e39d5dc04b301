<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import type { DraftTile } from '../../stores/draftTiles'
import { describeTile } from '../../locales/sentences'
import { TileButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'

// `isStill` holds for a rack that is simply there, and for a player who wants no motion.
const props = defineProps<{ entry: DraftTile; place: number; isStill: () => boolean }>()

const texts = useTexts()
const button = useTemplateRef<HTMLElement>('button')

/** The tile is already in its place: the animation only shows where it came from. */
function arriveFrom(start: Keyframe): void {
  if (props.isStill()) return
  button.value!.animate([{ ...start, offset: 0 }], { duration: 160, easing: 'ease-out' })
}

onMounted(() => arriveFrom({ transform: 'translateY(-30%)', opacity: 0.4 }))
watch(
  () => props.place,
  (place, before) => arriveFrom({ transform: `translateX(${(before - place) * 105}%)` }),
  { flush: 'post' },
)
</script>

<template>
  <TileButton
    ref="button"
    :tile="entry.tile"
    :data-tile-id="entry.id"
    :aria-label="describeTile(texts, entry.tile)"
    :style="{ gridColumn: place + 1 }"
  />
</template>
