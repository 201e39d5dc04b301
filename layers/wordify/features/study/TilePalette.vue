<script setup lang="ts">
import { computed } from 'vue'
import { BLANK_KEY, keyOf, tileOfKey } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { Hand } from '../../input/useHand'
import { describeTile } from '../../locales/sentences'
import { TileButton } from '../../ui/buttons'
import { useTexts, useWording } from '../../ui/useTexts'
import { STUDY_TEXTS } from './texts'

// In place of a rack, when any tile may be laid: one of each letter, to drag or tap as a rack's tile is.
const props = defineProps<{ hand: Hand; tiles: KnownTiles }>()

const texts = useTexts()
const say = useWording(STUDY_TEXTS)

const piles = computed(() =>
  [...props.tiles.alphabet, BLANK_KEY].map((key) => {
    const left = props.hand.draft.rack.filter(({ tile }) => keyOf(tile) === key)
    return { key, id: left[0]?.id, tile: left[0]?.tile ?? tileOfKey(key, props.tiles), count: left.length }
  }),
)
</script>

<template>
  <div
    data-part="palette"
    class="wf-palette"
    role="group"
    translate="no"
    :aria-label="say('palette')"
    :style="{ '--wf-columns': Math.ceil(piles.length / 2) }"
  >
    <TileButton
      v-for="{ key, id, tile, count } in piles"
      :key="key"
      :tile="tile"
      :data-tile-id="id"
      :disabled="!count"
      :aria-pressed="!!id && id === hand.selected.value"
      :aria-label="say('tilesLeft', { letter: describeTile(texts, tile), count })"
    />
  </div>
</template>
