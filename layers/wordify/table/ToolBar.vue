<script setup lang="ts">
import { BookA, Flag, Keyboard, MessageCircle, SquarePlus, ScrollText, Settings2, Trophy, ZoomOut } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Overlays } from '../browser/useOverlays'
import { IconButton } from '../ui/buttons'
import { flag } from '../ui/flag'
import { useTexts } from '../ui/useTexts'
import ActionBar from './ActionBar.vue'
import type { HostAction } from './hostActions'

const props = defineProps<{
  overlays: Overlays
  isZoomed: boolean
  hasChat: boolean
  isChatUnread: boolean
  isLocal: boolean
  actions: readonly HostAction[]
  offersResign: boolean
  offersNewGame: boolean
}>()
defineEmits<{ zoomOut: []; resign: [] }>()

const { showPanel, openDialog, setLayout } = props.overlays
const { t } = useTexts()

// The stylesheet alone chooses the layout. The panels' buttons show only in the compact ones.
const panelButtons = useTemplateRef<HTMLElement>('panelButtons')
useResizeObserver(
  computed(() => panelButtons.value?.closest<HTMLElement>('.wf-frame')),
  ([frame]) => frame!.contentRect.width && setLayout(!!panelButtons.value?.offsetWidth, frame!.contentRect.height),
)
</script>

<template>
  <div
    class="wf-toolbar wf-flex wf-items-center wf-justify-end wf-pr-1"
    :class="{ 'wf-toolbar-shared': $slots.default || actions.length || offersResign || offersNewGame }"
  >
    <IconButton v-if="isZoomed" :icon="ZoomOut" :label="t('zoomOut')" @click="$emit('zoomOut')" />
    <slot />
    <ActionBar v-if="actions.length" :actions="actions" @more="openDialog({ name: 'actions' })" />
    <IconButton
      v-if="offersNewGame"
      data-part="new-game"
      :icon="SquarePlus"
      :label="t('newGame')"
      @click="openDialog({ name: 'newGame' })"
    />
    <IconButton v-if="offersResign" data-part="resign" :icon="Flag" :label="t('resign')" @click="$emit('resign')" />
    <IconButton class="compact:wf-hidden" :icon="Keyboard" :label="t('keys')" @click="openDialog({ name: 'keys' })" />
    <IconButton
      data-part="open-settings"
      :icon="Settings2"
      :label="t('settings')"
      @click="openDialog({ name: 'settings' })"
    />
    <div ref="panelButtons" class="wf-flex wf-gap-[inherit] wide:wf-hidden">
      <IconButton data-part="open-scores" :icon="Trophy" :label="t('scores')" @click="showPanel('scores')" />
      <IconButton data-part="open-history" :icon="ScrollText" :label="t('history')" @click="showPanel('history')" />
      <IconButton
        v-if="isLocal"
        data-part="open-dictionary"
        :icon="BookA"
        :label="t('dictionary')"
        @click="showPanel('chat')"
      />
      <IconButton
        v-else-if="hasChat"
        data-part="open-chat"
        :data-unread="flag(isChatUnread)"
        :icon="MessageCircle"
        :label="t(isChatUnread ? 'chatUnread' : 'chat')"
        @click="showPanel('chat')"
      />
    </div>
  </div>
</template>
