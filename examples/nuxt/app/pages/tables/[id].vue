<script setup>
const { params, query } = useRoute()
const url = (name) => `/api/tables/${params.id}/${name}?secret=${query.secret}`

const { data: state, error } = await useFetch(url('state'))
if (error.value) throw createError({ statusCode: error.value.statusCode, fatal: true })

let states
onMounted(() => {
  states = new EventSource(url('states'))
  states.onmessage = ({ data }) => (state.value = JSON.parse(data))
})
onUnmounted(() => states?.close())

const send = (move) =>
  $fetch(url('moves'), { method: 'POST', body: move }).catch((failure) => {
    throw new Error(failure.data?.message ?? 'The server cannot be reached.')
  })
</script>

<template>
  <WordifyGame :initial-state="state" :game-id="`${params.id}-${state.myPlayerNumber}`" :on-move="send" can-resign />
</template>
