<script setup lang="ts">
import { lineOf, type Outgoing } from '../../stores/chatEntries'
import { describeProblem } from '../../locales/sentences'
import { LinkButton } from '../../ui/buttons'
import { focusIn } from '../../ui/focus'
import { useTexts } from '../../ui/useTexts'
import { chatContext } from './context'

const props = defineProps<{ line: Outgoing }>()

const NOTE = 'wf-block wf-text-xs wf-italic wf-text-warning'

const { root, chat, status, outbox } = chatContext.use()
const texts = useTexts()

function edit(): void {
  chat.setTyped([lineOf(props.line.command), chat.typed].join(' ').trim())
  chat.setProblem(null)
  focusIn(root.value, 'input.wf-field')
  outbox.remove(props.line.id)
}
</script>

<template>
  <p :data-part="line.command.type === 'say' ? 'chat-message' : undefined" data-unsent class="wf-text-muted">
    <bdi>{{ lineOf(line.command) }}</bdi>
    <small v-if="line.problem" :class="NOTE">
      {{ describeProblem(texts, line.problem) }}
      <LinkButton @click="edit">{{ texts.t('edit') }}</LinkButton>
    </small>
    <small v-else-if="line.stage !== 'sent' || !status.isLive" :class="NOTE">{{ texts.t('unsent') }}</small>
  </p>
</template>
