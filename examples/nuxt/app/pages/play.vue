<script setup>
import { openLocalTable } from 'wordify-ui/local'

const table = shallowRef()
onMounted(async () => {
  table.value = await openLocalTable({ language: 'en', seats: ['human', 'bot'], level: 'club' })
})
</script>

<template>
  <WordifyGame v-if="table" v-bind="table" />
</template>
