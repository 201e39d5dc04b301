<script lang="ts">
import { defineAsyncComponent } from 'vue'

/** A game with no adviser never downloads it. */
const WordDetails = defineAsyncComponent({ loader: () => import('../words/WordDetails.vue'), suspensible: false })
</script>

<script setup lang="ts">
import { chatContext } from './context'

defineProps<{ word: string }>()

const { adviser } = chatContext.use()
</script>

<template>
  <WordDetails
    v-if="adviser?.describeWord"
    class="-wf-mt-2.5 !wf-rounded-t-none"
    :word="word"
    :adviser="adviser"
    is-hooks-only
  />
</template>
