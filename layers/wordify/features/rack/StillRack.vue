<script setup lang="ts">
import type { Tile } from '../../../../core/game/types'
import { TileFace } from '../../ui/TileFace'

defineProps<{ tiles: readonly Tile[]; label: string }>()
</script>

<template>
  <div data-part="rack" class="wf-rack" translate="no" role="group" :aria-label="label">
    <TileFace v-for="(tile, index) in tiles" :key="index" :tile="tile" />
  </div>
</template>
