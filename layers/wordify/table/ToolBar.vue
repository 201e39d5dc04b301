<script setup lang="ts">
import { BookA, Menu, MessageCircle, ScrollText, Trophy } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Overlays } from '../browser/useOverlays'
import { IconButton } from '../ui/buttons'
import { flag } from '../ui/flag'
import { useTexts } from '../ui/useTexts'

// The slot is the host's own buttons.
const props = defineProps<{ overlays: Overlays; hasChat: boolean; isChatUnread: boolean; hasDictionary: boolean }>()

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
  <div class="wf-toolbar wf-flex wf-min-w-0 wf-items-center wf-justify-end wf-pr-1">
    <slot />
    <div ref="panelButtons" class="wf-flex wf-gap-[inherit] wide:wf-hidden">
      <IconButton data-part="open-scores" :icon="Trophy" :label="t('scores')" @click="showPanel('scores')" />
      <IconButton data-part="open-history" :icon="ScrollText" :label="t('history')" @click="showPanel('history')" />
      <IconButton
        v-if="hasDictionary"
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
    <IconButton
      data-part="open-more"
      aria-haspopup="dialog"
      :aria-expanded="overlays.dialog.value?.name === 'more'"
      :icon="Menu"
      :label="t('moreActions')"
      @click="openDialog({ name: 'more' })"
    />
  </div>
</template>
