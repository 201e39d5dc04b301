<script setup>
import { createAdviser } from 'wordify-ui/local'
import { stateOf } from '../../state'

const state = { ...stateOf('cat'), moveHistory: [{ type: 'pass' }], gameEnded: true }
const adviser = shallowRef()
onMounted(() => (adviser.value = createAdviser({ language: 'en' })))
</script>

<template>
  <WordifyGame :initial-state="state" :adviser />
</template>
