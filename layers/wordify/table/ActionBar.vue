<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { shallowRef, useTemplateRef } from 'vue'
import { IconButton } from '../ui/buttons'
import { useTexts } from '../ui/useTexts'
import ActionButton from './ActionButton.vue'
import type { HostAction } from './hostActions'

// The host's actions. Where they do not fit, one button stands for them all.
defineProps<{ actions: readonly HostAction[] }>()
defineEmits<{ more: [] }>()

const { t } = useTexts()
const room = useTemplateRef<HTMLElement>('room')
const row = useTemplateRef<HTMLElement>('row')
const isFolded = shallowRef(false)
// A folded row keeps its width, so folding changes nothing that is measured here.
useResizeObserver([room, row], () => (isFolded.value = row.value!.offsetWidth > room.value!.offsetWidth))
</script>

<template>
  <div ref="room" class="wf-actions" :class="{ 'wf-overflow-hidden': isFolded }">
    <div ref="row" class="wf-flex wf-flex-none wf-items-center wf-gap-[inherit]" :class="{ 'wf-invisible': isFolded }">
      <ActionButton v-for="(action, index) in actions" :key="index" :action="action" />
    </div>
    <IconButton
      v-if="isFolded"
      data-part="more-actions"
      class="!wf-absolute wf-right-0 wf-max-w-full !-wf-outline-offset-2"
      aria-haspopup="dialog"
      :icon="Ellipsis"
      :label="t('moreActions')"
      @click="$emit('more')"
    />
  </div>
</template>
