<script setup>
import { stateOf } from '../../state'

const store = useGameStore()
const count = () => useGameStore().clicks++
</script>

<template>
  <div>
    <p id="own" class="p-2 text-accent">{{ store.clicks }}</p>
    <Button label="Count" @click="count" />
    <WordifyGame :initial-state="stateOf('cat')" websocket-url="/ws/games/cat" />
  </div>
</template>
