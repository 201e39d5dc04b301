<script setup>
import { stateOf } from '../../state'

const { sockets = '/ws/games', next = '/' } = useRoute().query
const id = ref('cat')
const locale = ref('en')
</script>

<template>
  <div>
    <button @click="id = 'dog'">Other game</button>
    <button @click="locale = 'es'">Spanish</button>
    <NuxtLink :to="next">Other route</NuxtLink>
    <WordifyGame :initial-state="stateOf(id)" :websocket-url="`${sockets}/${id}`" :game-id="id" :locale>
      <template #actions><button id="home" class="wf-icon-button">H</button></template>
    </WordifyGame>
  </div>
</template>
