<script setup>
import { computed, shallowRef } from 'vue'

const props = defineProps({ initialState: { type: Object, required: true } })

const state = shallowRef(props.initialState)
const squares = computed(() => {
  const letters = Array(225).fill('')
  for (const { position, tile } of state.value.placedTiles) {
    letters[(position.y - 1) * 15 + position.x - 1] = tile.letter ?? tile.assigned
  }
  return letters
})

let held
const grab = (event) => (held = { tile: event.currentTarget, x: event.clientX, y: event.clientY })
const follow = ({ clientX, clientY }) => {
  if (held) held.tile.style.transform = `translate(${clientX - held.x}px, ${clientY - held.y}px)`
}

defineExpose({ updateState: (next) => (state.value = next) })
</script>

<template>
  <div class="table" @pointermove="follow" @pointerup="held = undefined">
    <div data-part="board">
      <div v-for="(letter, square) in squares" :key="square" :class="{ tile: letter }">{{ letter }}</div>
    </div>
    <div data-part="rack">
      <div v-for="(tile, slot) in state.rack" :key="slot" class="tile" data-part="tile" @pointerdown="grab">
        {{ tile.letter }}
      </div>
    </div>
  </div>
</template>

<style>
.table {
  font: 700 16px/24px system-ui;
  text-align: center;
  touch-action: none;
}

[data-part='board'] {
  display: grid;
  grid-template: repeat(15, 24px) / repeat(15, 1fr);
  gap: 1px;
}

[data-part='board'] div {
  background: #2f7459;
}

[data-part='rack'] {
  display: grid;
  grid-template: 44px / repeat(7, 44px);
  gap: 2px;
}

.table [data-part] .tile {
  background: #fbe6b0;
}
</style>
