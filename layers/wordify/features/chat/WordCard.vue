<script setup lang="ts">
import { X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { shallowReactive, useTemplateRef } from 'vue'
import { CENTRE, type Square } from '../../../../core/game/board'
import { IconButton, TextButton } from '../../ui/buttons'
import { useFocusFallback } from '../../ui/useFocusFallback'
import { useTexts } from '../../ui/useTexts'
import { meaningsContext } from '../words/context'
import HostMeanings from '../words/HostMeanings.vue'

// It lies at the board's far edge from `square`, so that a second tap cannot land on its buttons.
defineProps<{ square: Square; words: readonly string[]; isShared: boolean }>()
const emit = defineEmits<{ define: [word: string]; close: [] }>()

const { t } = useTexts()
const card = useTemplateRef<HTMLElement>('card')
useFocusFallback(card)
useEventListener('pointerdown', ({ target }) => card.value!.contains(target as Node) || emit('close'), {
  capture: true,
})

const define = meaningsContext.use()
const answers = useTemplateRef<HTMLElement>('answers')
const asked = shallowReactive(new Set<string>())

function ask(word: string): void {
  if (!define()) return emit('define', word)
  asked.add(word)
  // The button goes, and the keys can then scroll a long answer.
  answers.value!.focus({ preventScroll: true })
}
</script>

<template>
  <div
    ref="card"
    data-part="word-card"
    class="wf-card wf-absolute wf-inset-x-2 wf-z-[4] wf-mx-auto wf-max-h-[calc(100%-16px)] wf-min-w-[min(100%-16px,240px)] !wf-flex-row wf-items-start wf-gap-1 !wf-py-2 !wf-pl-3 !wf-pr-1"
    :class="[square > CENTRE ? 'wf-top-2' : 'wf-bottom-2', asked.size ? 'wf-max-w-[400px]' : 'wf-w-fit']"
    role="status"
  >
    <div
      ref="answers"
      class="wf-grid wf-min-w-0 wf-flex-1 wf-gap-1 wf-self-stretch"
      :class="{ 'wf-scroller': asked.size }"
      :tabindex="asked.size ? 0 : -1"
    >
      <div v-for="word in words" :key="word" class="wf-flex wf-flex-wrap wf-items-center wf-justify-between wf-gap-x-3">
        <b class="wf-text-xl [overflow-wrap:anywhere]" translate="no">{{ word }}</b>
        <HostMeanings v-if="asked.has(word)" class="wf-w-full" :word="word" />
        <TextButton v-else data-part="ask-meaning" class="!wf-h-9" :title="t('define', { word })" @click="ask(word)">
          {{ t('askMeaning') }}
        </TextButton>
      </div>
      <p v-if="isShared && !define()" class="wf-text-xs wf-text-muted">{{ t('meaningIsShared') }}</p>
    </div>
    <IconButton :icon="X" :label="t('close')" @click="emit('close')" />
  </div>
</template>
