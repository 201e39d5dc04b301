<script setup lang="ts">
import { useTable } from '../../composables/table'
import type { ChatEntry } from '../../core/chat'

const props = defineProps<{ entry: ChatEntry }>()

const { game, texts } = useTable()

function isMyName(): boolean {
  const { mySeat, players } = game.current
  return props.entry.type === 'message' && props.entry.user === players[mySeat ?? -1]?.name
}
</script>

<template>
  <p v-if="entry.type === 'message'" data-part="chat-message">
    <bdi class="wf-speaker" :class="{ 'wf-text-muted': isMyName() }">{{ entry.user }}</bdi>
    {{ ' ' }}<bdi>{{ entry.message }}</bdi>
  </p>
  <p v-else data-part="definition" class="wf-definition">
    <bdi class="wf-font-bold wf-uppercase">{{ entry.word }}</bdi>
    {{ ' ' }}<i class="wf-text-muted">{{ entry.partOfSpeech }}</i>
    {{ entry.definition || texts.t('notFound') }}
    <q v-if="entry.example" class="wf-block wf-text-muted">{{ entry.example }}</q>
  </p>
</template>
