<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, inject, useTemplateRef } from 'vue'
import { IconButton } from './buttons'
import CardHead from './CardHead.vue'
import { flag } from './flag'
import { renderingHostKey } from './host'
import { useFocusHold } from './useFocusHold'
import { useTexts } from './useTexts'

// Docked, it is a box of the layout. Open, in a compact layout, it covers the table.
const props = defineProps<{ title: string; isOpen?: boolean; isOutOfSight?: boolean; hidesDockedHead?: boolean }>()
defineEmits<{ close: [] }>()

const DOCKED = 'wf-h-full wide:wf-overflow-clip wide:wf-rounded-xl wide:wf-border wide:wf-bg-surface'
const DOCKED_HEAD = '!wf-min-h-9.5 !wf-text-xs wf-uppercase wf-tracking-wider wf-text-muted'

const { t } = useTexts()
// Nothing is built until it is first seen, and then it is kept. A server cannot tell the layout, so it builds all.
const isServerRendered = !!inject(renderingHostKey, null)
const isBuilt = computed<boolean>((wasBuilt) => wasBuilt || isServerRendered || !props.isOutOfSight)

const place = useTemplateRef<HTMLElement>('place')
const holdFocus = useFocusHold(computed(() => (props.isOpen ? place.value : null)))
</script>

<template>
  <div ref="place" class="wf-min-h-0 wf-min-w-0" :data-docked="flag(!isOpen)" @keydown="holdFocus">
    <div
      v-if="isBuilt"
      class="wf-flex wf-flex-col wf-border-border"
      :class="isOpen ? 'wf-open-panel wf-absolute wf-z-[5] wf-bg-surface wf-text-md' : DOCKED"
      :role="isOpen ? 'dialog' : 'group'"
      :aria-modal="isOpen || undefined"
      :tabindex="isOpen ? -1 : undefined"
      :aria-label="title"
    >
      <CardHead
        v-if="isOpen || !hidesDockedHead"
        class="wf-border-b wf-border-border wf-pl-3 wf-pr-1.5"
        :class="isOpen ? '[&>button]:wf-h-12 [&>button]:wf-w-11' : DOCKED_HEAD"
        :title="title"
      >
        <!-- Far from the buttons that open panels, so that a double tap does not open and shut one. -->
        <template v-if="isOpen" #start>
          <IconButton
            data-part="close-panel"
            class="-wf-ml-2"
            :icon="ArrowLeft"
            :label="t('close')"
            @click="$emit('close')"
          />
        </template>
        <slot name="tools" />
      </CardHead>
      <slot />
    </div>
  </div>
</template>
