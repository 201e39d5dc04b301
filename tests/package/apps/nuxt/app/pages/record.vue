<script setup>
import { FRENCH_TILES } from 'wordify-ui/core'

const gcg = '#player1 ann Ann\n#player2 bo Bo\n>ann: AEHLLOW 8D HELLO +24 24\n>bo: DIIIRW? -II +0 0\n'
const placedTiles = [{ position: { x: 8, y: 8 }, tile: { type: 'letter', letter: 'K', value: FRENCH_TILES.values.K } }]
</script>

<template>
  <div>
    <div id="viewer" style="height: 600px"><WordifyViewer :gcg /></div>
    <div id="board" style="width: 120px"><WordifyBoard :placed-tiles /></div>
  </div>
</template>
