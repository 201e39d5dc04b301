<script setup lang="ts">
import { useTable } from '../../composables/table'
import { lineOf, type Outgoing } from '../../core/chat'
import { describeProblem } from '../../locales/sentences'

const props = defineProps<{ line: Outgoing }>()

const { root, chat, status, session, texts } = useTable()

function edit(): void {
  chat.typed = [lineOf(props.line.command), chat.typed].join(' ').trim()
  status.problem = null
  root.value?.querySelector<HTMLElement>('[data-part=chat-input]')?.focus()
  session.outbox.remove(props.line.id)
}
</script>

<template>
  <p :data-part="line.command.type === 'say' ? 'chat-message' : undefined" data-unsent class="wf-unsent">
    <bdi>{{ lineOf(line.command) }}</bdi>
    <small v-if="line.problem" class="wf-block">
      {{ describeProblem(texts, line.problem) }}
      <button type="button" class="wf-link" @click="edit">{{ texts.t('edit') }}</button>
    </small>
    <small v-else-if="line.stage !== 'sent' || !status.isLive" class="wf-block">{{ texts.t('unsent') }}</small>
  </p>
</template>
