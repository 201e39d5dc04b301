<script setup>
const { data: game, error, execute } = useFetch('/api/tables', { method: 'POST', immediate: false })
</script>

<template>
  <main>
    <button @click="execute()">New game</button>
    <p v-if="error">{{ error.message }}</p>
    <p v-for="(secret, seat) in game?.secrets" :key="secret">
      <a :href="`/tables/${game.id}?secret=${secret}`" target="_blank">Seat {{ seat + 1 }}</a>
    </p>
  </main>
</template>
