<script setup>
const { params, query } = useRoute()
const url = (name) => `/api/tables/${params.id}/${name}?secret=${query.secret}`

const { data: state, error } = await useFetch(url('state'))
if (error.value) throw createError({ statusCode: error.value.statusCode, fatal: true })

const table = useTemplateRef('table')
let states, retry
function listen() {
  states = new EventSource(url('states'))
  states.onopen = () => table.value.setConnectionState('connected')
  states.onmessage = ({ data }) => (state.value = JSON.parse(data))
  states.onerror = () => {
    table.value.setConnectionState('error')
    // It reconnects by itself, unless it is answered with an error, as by a proxy whose server is down.
    if (states.readyState === EventSource.CLOSED) retry = setTimeout(listen, 5000)
  }
}
onMounted(listen)
onBeforeUnmount(() => {
  clearTimeout(retry)
  states?.close()
})

const send = (move) =>
  $fetch(url('moves'), { method: 'POST', body: move }).catch((failure) => {
    throw new Error(failure.data?.message ?? 'The server cannot be reached.')
  })
</script>

<template>
  <WordifyGame
    ref="table"
    :initial-state="state"
    :game-id="`${params.id}-${state.myPlayerNumber}`"
    :on-move="send"
    can-resign
  />
</template>
