<script setup lang="ts">
import { computed } from 'vue'
import { BLANK_KEY, keyOf, tileOfKey } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { TileActions } from '../../input/useTileActions'
import { describeTile } from '../../locales/sentences'
import { TileButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { STUDY_TEXTS } from '../../locales/sets/study'

// In place of a rack, when any tile may be laid: one of each letter, to drag or tap as a rack's tile is.
const props = defineProps<{ tileActions: TileActions; tiles: KnownTiles }>()

const texts = useTexts(STUDY_TEXTS)
const { t } = texts

const piles = computed(() =>
  [...props.tiles.alphabet, BLANK_KEY].map((key) => {
    const left = props.tileActions.draft.rack.filter(({ tile }) => keyOf(tile) === key)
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
    :aria-label="t('palette')"
    :style="{ '--wf-columns': Math.ceil(piles.length / 2) }"
  >
    <TileButton
      v-for="{ key, id, tile, count } in piles"
      :key="key"
      :tile="tile"
      :data-tile-id="id"
      :disabled="!count"
      :aria-pressed="!!id && id === tileActions.selected.value"
      :aria-label="t('tilesLeft', { letter: describeTile(texts, tile), count })"
    />
  </div>
</template>
