<script setup>
const { gameServer } = useRuntimeConfig().public
const { params, query } = useRoute()
// With no token, the game is watched.
const path = `games/${params.id}${query.token ? `?token=${query.token}` : ''}`

const { data: game, error } = await useFetch(`${gameServer}/api/${path}`)
if (error.value) throw createError({ statusCode: error.value.statusCode, fatal: true })
</script>

<template>
  <WordifyGame
    :initial-state="game.state"
    :tile-values="game.tileSet.values"
    :websocket-url="`${gameServer}/ws/${path}`"
    :game-id="`${params.id}-${game.state.myPlayerNumber}`"
  />
</template>
