<script setup lang="ts">
import { SendHorizontal } from '@lucide/vue'
import InputText from 'primevue/inputtext'
import { useOnScreenKeyboard } from '../../browser/useOnScreenKeyboard'
import { parseChatLine } from '../../stores/chatEntries'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { chatContext } from './context'

const props = defineProps<{ isDictionary?: boolean; canDefine?: boolean }>()

/** What Safari reports for the Enter that ends a composition, after `isComposing` has gone false. */
const INPUT_METHOD_KEY_CODE = 229

const { root, chat, outbox, overlays } = chatContext.use()
const texts = useTexts()
const keyboard = useOnScreenKeyboard(root, overlays.isCompact)

function send(): void {
  const line = parseChatLine(chat.typed)
  const command = props.isDictionary && line?.type === 'say' ? { type: 'define' as const, word: line.message } : line
  if (!command || outbox.post(command)) chat.setTyped('')
}

// No <form>: the game may sit inside one of the host's.
function onEnter(event: KeyboardEvent): void {
  if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return
  event.preventDefault()
  send()
}
</script>

<template>
  <div class="wf-flex wf-flex-none wf-items-center wf-gap-1 wf-border-t wf-border-border wf-py-2 wf-pl-2 wf-pr-1.5">
    <InputText
      :model-value="chat.typed"
      class="wf-field wf-h-9.5 wf-text-ellipsis wf-rounded-full wide:placeholder:wf-text-xs"
      unstyled
      :data-part="isDictionary ? 'look-up' : 'chat-input'"
      enterkeyhint="send"
      autocomplete="off"
      dir="auto"
      :aria-label="texts.t(isDictionary ? 'lookUp' : 'chatInput')"
      :placeholder="texts.t(isDictionary ? 'lookUp' : canDefine ? 'chatInputDefine' : 'chatInput')"
      @update:model-value="chat.setTyped($event ?? '')"
      @keydown.enter="onEnter"
      @focus="keyboard.onFocus"
      @blur="keyboard.onBlur"
    />
    <!-- The box keeps the focus, so that a phone keeps its keyboard. -->
    <IconButton data-part="send" :icon="SendHorizontal" :label="texts.t('send')" @mousedown.prevent @click="send" />
  </div>
</template>
