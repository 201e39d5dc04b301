<script setup lang="ts">
import { describeProblem } from '../../locales/sentences'
import NoticeLine from '../../ui/NoticeLine.vue'
import SidePanel from '../../ui/SidePanel.vue'
import { useTexts } from '../../ui/useTexts'
import ChatBox from './ChatBox.vue'
import ChatLog from './ChatLog.vue'
import { chatContext } from './context'

defineProps<{ canChat: boolean }>()

const { chat, overlays } = chatContext.use()
const texts = useTexts()
</script>

<template>
  <SidePanel :title="texts.t('chat')" :is-open="overlays.panel.value === 'chat'" @close="overlays.showPanel(null)">
    <ChatLog />
    <NoticeLine
      v-if="chat.problem && overlays.isInView('chat')"
      class="wf-m-2 wf-flex-none"
      kind="error"
      role="alert"
      :text="describeProblem(texts, chat.problem)"
    />
    <ChatBox v-if="canChat" />
    <p v-else class="wf-border-t wf-border-border wf-p-3 wf-text-center wf-text-muted">
      <slot name="no-chat">{{ texts.t('observersCannotChat') }}</slot>
    </p>
  </SidePanel>
</template>
