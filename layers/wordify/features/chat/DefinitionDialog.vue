<script setup lang="ts">
import { computed } from 'vue'
import { describeProblem } from '../../locales/sentences'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'
import ChatLine from './ChatLine.vue'
import { chatContext } from './context'
import LookUpHooks from './LookUpHooks.vue'
import { sensesOf } from './useLookUps'

const props = defineProps<{ word: string }>()

const { chat, status } = chatContext.use()
const texts = useTexts()

const senses = computed(() => sensesOf(chat.log.entries, props.word))
const waiting = computed(() =>
  chat.problem ? describeProblem(texts, chat.problem) : texts.t(status.isLive ? 'sending' : 'unsent'),
)
</script>

<template>
  <ModalDialog :title="texts.t('dictionary')">
    <div class="wf-scroller wf-grid wf-select-text wf-gap-1.5 wf-text-lg" tabindex="0">
      <ChatLine v-for="(entry, index) in senses" :key="index" :entry="entry" />
      <LookUpHooks v-if="senses.length" :word="word" />
      <p v-else class="wf-text-muted">
        <b translate="no">{{ word }}</b> · {{ waiting }}
      </p>
    </div>
  </ModalDialog>
</template>
