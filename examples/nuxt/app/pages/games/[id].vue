<script setup>
const { id } = useRoute().params
const { data: state } = await useFetch(`/api/games/${id}`)
</script>

<template>
  <WordifyGame :initial-state="state" :websocket-url="`/ws/games/${id}`" :game-id="id" />
</template>
