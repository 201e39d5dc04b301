<script setup lang="ts">
import type { ChatEntry } from '../../../../core/game/chat'
import { useTexts } from '../../ui/useTexts'

defineProps<{ entry: ChatEntry; isMine?: boolean }>()

const { t } = useTexts()
</script>

<template>
  <p v-if="entry.type === 'message'" data-part="chat-message">
    <bdi class="wf-mr-0.5 wf-font-bold" :class="isMine ? 'wf-text-muted' : 'wf-text-accent'" translate="no">{{
      entry.user
    }}</bdi>
    {{ ' ' }}<bdi>{{ entry.message }}</bdi>
  </p>
  <p
    v-else
    data-part="definition"
    class="wf-rounded-sm wf-border-l-[3px] wf-border-tile-edge wf-bg-surface-raised wf-px-2 wf-py-1 wf-text-[0.93em]"
  >
    <bdi class="wf-font-bold wf-uppercase" translate="no">{{ entry.word }}</bdi>
    {{ ' ' }}
    <b
      v-if="typeof entry.playable === 'boolean'"
      class="wf-mx-0.5 wf-text-xs"
      :class="entry.playable ? 'wf-text-accent' : 'wf-text-danger'"
    >
      {{ t(entry.playable ? 'playable' : 'notPlayable') }}
    </b>
    <template v-else-if="!entry.definition">{{ t('notFound') }}</template>
    {{ ' ' }}<i class="wf-text-muted">{{ entry.partOfSpeech }}</i>
    {{ entry.definition }}
    <q v-if="entry.example" class="wf-block wf-text-muted">{{ entry.example }}</q>
  </p>
</template>
