<script setup lang="ts">
import { Keyboard, MessageCircle, ScrollText, Trophy, ZoomOut } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { useTable } from '../../composables/table'
import type { BoardZoom } from '../../composables/useBoardZoom'
import { flag } from '../common/flag'
import IconButton from '../common/IconButton.vue'

defineProps<{ isUnread: boolean; zoom: BoardZoom }>()

const { overlays, texts } = useTable()
const { panel, dialog, isCompact } = overlays
const { t } = texts

// The stylesheet alone chooses the layout. The panels' buttons show only in the compact ones.
const panelButtons = useTemplateRef<HTMLElement>('panelButtons')
useResizeObserver(useTemplateRef<HTMLElement>('bar'), ([bar]) => {
  if (bar!.contentRect.width) isCompact.value = !!panelButtons.value?.offsetWidth
})
</script>

<template>
  <div ref="bar" class="wf-toolbar">
    <IconButton v-if="zoom.transform.value" :icon="ZoomOut" :label="t('zoomOut')" @click="zoom.reset" />
    <slot />
    <IconButton class="wf-keys-button" :icon="Keyboard" :label="t('keys')" @click="dialog = { name: 'keys' }" />
    <div ref="panelButtons" class="wf-panel-buttons">
      <IconButton data-part="open-scores" :icon="Trophy" :label="t('scores')" @click="panel = 'scores'" />
      <IconButton data-part="open-history" :icon="ScrollText" :label="t('history')" @click="panel = 'history'" />
      <IconButton
        data-part="open-chat"
        :data-unread="flag(isUnread)"
        :icon="MessageCircle"
        :label="t(isUnread ? 'chatUnread' : 'chat')"
        @click="panel = 'chat'"
      />
    </div>
  </div>
</template>
