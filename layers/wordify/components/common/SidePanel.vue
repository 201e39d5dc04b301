<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { useTable } from '../../composables/table'
import { useFocusHold } from '../../composables/useFocusHold'
import type { PanelName } from '../../composables/useOverlays'
import IconButton from './IconButton.vue'

const props = defineProps<{ name: PanelName }>()

const { overlays, texts } = useTable()
const { panel } = overlays
const place = useTemplateRef<HTMLElement>('place')
const isOpen = computed(() => panel.value === props.name)
const holdFocus = useFocusHold(computed(() => (isOpen.value ? place.value : null)))
</script>

<template>
  <div ref="place" :class="[`wf-${name}`, isOpen ? 'wf-open' : 'wf-docked']" @keydown="holdFocus">
    <div
      class="wf-panel"
      :role="isOpen ? 'dialog' : 'group'"
      :aria-modal="isOpen || undefined"
      :tabindex="isOpen ? -1 : undefined"
      :aria-label="texts.t(name)"
    >
      <div class="wf-card-head">
        <h2>{{ texts.t(name) }}</h2>
        <slot name="tools" />
        <IconButton v-if="isOpen" data-part="close-panel" :icon="X" :label="texts.t('close')" @click="panel = null" />
      </div>
      <slot />
    </div>
  </div>
</template>
