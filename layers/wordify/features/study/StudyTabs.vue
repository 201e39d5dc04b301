<script setup lang="ts">
import { useId, useTemplateRef, watch } from 'vue'
import { useTexts } from '../../ui/useTexts'
import { STUDY_TEXTS } from '../../locales/sets/study'
import type { Tab } from './useStudyTabs'

// The slot is the chosen tab's panel.
const props = defineProps<{ tabs: readonly Tab[] }>()
const chosen = defineModel<Tab>({ required: true })

const { t } = useTexts(STUDY_TEXTS)
const id = useId()
const panel = useTemplateRef<HTMLElement>('panel')
watch(chosen, () => (panel.value!.scrollTop = 0))

function onKeydown(event: KeyboardEvent): void {
  const at = props.tabs.indexOf(chosen.value)
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  chosen.value = props.tabs.at(to % props.tabs.length)!
  ;[...(event.currentTarget as Element).querySelectorAll('button')].at(to % props.tabs.length)!.focus()
}
</script>

<template>
  <div class="wf-study-panel">
    <div
      class="wf-flex wf-flex-none wf-border-border compact:wf-order-last compact:wf-border-t wide:wf-border-b"
      role="tablist"
      @keydown="onKeydown"
    >
      <button
        v-for="tab in tabs"
        :id="id + tab"
        :key="tab"
        type="button"
        role="tab"
        class="wf-study-tab"
        :data-part="`tab-${tab}`"
        :aria-selected="tab === chosen"
        :aria-controls="id"
        :tabindex="tab === chosen ? 0 : -1"
        @click="chosen = tab"
      >
        {{ t(tab === 'game' ? 'gameTab' : tab) }}
      </button>
    </div>
    <div
      :id="id"
      ref="panel"
      class="wf-scroller wf-flex wf-flex-1 wf-flex-col"
      role="tabpanel"
      tabindex="0"
      :aria-labelledby="id + chosen"
    >
      <slot />
    </div>
  </div>
</template>
