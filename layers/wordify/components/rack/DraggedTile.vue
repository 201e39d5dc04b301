<script setup lang="ts">
import { useTable } from '../../composables/table'
import TileFace from '../common/TileFace'

const { tile: dragged, follower } = useTable().pointer.drag
</script>

<template>
  <div
    v-if="dragged"
    :ref="(element) => (follower = element as HTMLElement | null)"
    class="wf-follower"
    aria-hidden="true"
  >
    <TileFace data-part="dragged-tile" class="wf-tile-raised" :tile="dragged.tile" />
  </div>
</template>
