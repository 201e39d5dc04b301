<script setup lang="ts">
import { SendHorizontal } from '@lucide/vue'
import InputText from 'primevue/inputtext'
import { useTable } from '../../composables/table'
import { useOnScreenKeyboard } from '../../composables/useOnScreenKeyboard'
import { parseChatLine } from '../../core/chat'
import { describeProblem } from '../../locales/sentences'
import IconButton from '../common/IconButton.vue'

/** What Safari reports for the Enter that ends a composition, after `isComposing` has gone false. */
const INPUT_METHOD_KEY_CODE = 229

const table = useTable()
const { chat, status, session, overlays, texts } = table
const keyboard = useOnScreenKeyboard(table)

function send(): void {
  const command = parseChatLine(chat.typed)
  if (!command || session.outbox.post(command)) chat.typed = ''
}

// No <form>: the game may sit inside one of the host's.
function onEnter(event: KeyboardEvent): void {
  if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return
  event.preventDefault()
  send()
}
</script>

<template>
  <!-- An open panel hides the status line. -->
  <p v-if="overlays.panel.value === 'chat' && status.problem" class="wf-notice wf-m-2" data-kind="error" role="alert">
    {{ describeProblem(texts, status.problem) }}
  </p>
  <div class="wf-chat-box">
    <InputText
      v-model="chat.typed"
      unstyled
      variant="outlined"
      data-part="chat-input"
      enterkeyhint="send"
      autocomplete="off"
      dir="auto"
      :aria-label="texts.t('chatInput')"
      :placeholder="texts.t('chatInput')"
      @keydown.enter="onEnter"
      @focus="keyboard.onFocus"
      @blur="keyboard.onBlur"
    />
    <!-- The box keeps the focus, so that a phone keeps its keyboard. -->
    <IconButton data-part="send" :icon="SendHorizontal" :label="texts.t('send')" @mousedown.prevent @click="send" />
  </div>
</template>
