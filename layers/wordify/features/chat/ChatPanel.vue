<script setup lang="ts">
import { computed } from 'vue'
import { describeProblem } from '../../locales/sentences'
import NoticeLine from '../../ui/NoticeLine.vue'
import SidePanel from '../../ui/SidePanel.vue'
import { useTexts } from '../../ui/useTexts'
import ChatBox from './ChatBox.vue'
import ChatLog from './ChatLog.vue'
import { chatContext } from './context'

// `isDictionary` is for a game with nobody to talk to: each line is a word to look up. The slot goes above the box.
// `hidesLog` is for look-ups that would give a hidden rack away.
const props = defineProps<{ canChat: boolean; isObserver?: boolean; isDictionary?: boolean; hidesLog?: boolean }>()

const { chat, status, overlays, sources } = chatContext.use()
const texts = useTexts()
const { t } = texts
const hasBox = computed(() => props.canChat && status.services.chat)
const canDefine = computed(() => hasBox.value && sources.value.hasServer)
</script>

<template>
  <SidePanel
    :title="t(isDictionary ? 'dictionary' : 'chat')"
    :is-out-of-sight="!overlays.isInView('chat')"
    :is-open="overlays.panel.value === 'chat'"
    @close="overlays.showPanel(null)"
  >
    <p
      v-if="isObserver && hasBox && status.services.observersRoom"
      class="wf-bg-surface-raised wf-px-3 wf-py-1 wf-text-xs wf-text-muted"
    >
      {{ t('observersChat') }}
    </p>
    <div v-if="hidesLog" class="wf-flex-1" />
    <ChatLog
      v-else
      :is-dictionary="isDictionary"
      :hint="t(isDictionary ? 'dictionaryHint' : canDefine ? 'chatHint' : 'noMessages')"
    />
    <slot />
    <NoticeLine
      v-if="chat.problem && overlays.isInView('chat')"
      class="wf-m-2 wf-flex-none"
      kind="error"
      role="alert"
      :text="describeProblem(texts, chat.problem)"
      :on-close="() => chat.setProblem(null)"
    />
    <ChatBox v-if="hasBox" :can-define="canDefine" :is-dictionary="isDictionary" />
    <p
      v-else-if="status.services.chat || $slots['no-chat']"
      class="wf-border-t wf-border-border wf-p-3 wf-text-center wf-text-muted"
    >
      <slot name="no-chat">{{ t('observersCannotChat') }}</slot>
    </p>
  </SidePanel>
</template>
