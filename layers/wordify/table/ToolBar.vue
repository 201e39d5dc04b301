<script setup lang="ts">
import { Keyboard, MessageCircle, ScrollText, Trophy, ZoomOut } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { IconButton } from '../ui/buttons'
import { flag } from '../ui/flag'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

const props = defineProps<{ table: Pick<Table, 'overlays' | 'input' | 'isChatUnread'> }>()

const { overlays, isChatUnread } = props.table
const { showPanel, openDialog } = overlays
const { zoom } = props.table.input
const { t } = useTexts()

// The stylesheet alone chooses the layout. The panels' buttons show only in the compact ones.
const panelButtons = useTemplateRef<HTMLElement>('panelButtons')
useResizeObserver(useTemplateRef<HTMLElement>('bar'), ([bar]) => {
  if (bar!.contentRect.width) overlays.setCompact(!!panelButtons.value?.offsetWidth)
})
</script>

<template>
  <div ref="bar" class="wf-toolbar wf-flex wf-items-center wf-justify-end wf-pr-1">
    <IconButton v-if="zoom.transform.value" :icon="ZoomOut" :label="t('zoomOut')" @click="zoom.reset" />
    <slot />
    <IconButton class="compact:wf-hidden" :icon="Keyboard" :label="t('keys')" @click="openDialog({ name: 'keys' })" />
    <div ref="panelButtons" class="wf-flex wf-gap-[inherit] wide:wf-hidden">
      <IconButton data-part="open-scores" :icon="Trophy" :label="t('scores')" @click="showPanel('scores')" />
      <IconButton data-part="open-history" :icon="ScrollText" :label="t('history')" @click="showPanel('history')" />
      <IconButton
        data-part="open-chat"
        :data-unread="flag(isChatUnread)"
        :icon="MessageCircle"
        :label="t(isChatUnread ? 'chatUnread' : 'chat')"
        @click="showPanel('chat')"
      />
    </div>
  </div>
</template>
