<script setup lang="ts">
import { useElementBounding } from '@vueuse/core'
import { shallowRef, useTemplateRef, type Component, type ComponentPublicInstance } from 'vue'
import { IconButton } from '../../layers/wordify/ui/buttons'

defineOptions({ inheritAttrs: false })
defineProps<{ icon: Component; label: string; title: string; width: number }>()
const emit = defineEmits<{ close: [] }>()

const button = useTemplateRef<ComponentPublicInstance>('button')
const popover = useTemplateRef<HTMLElement>('popover')
const { bottom, left, right, update: measureButton } = useElementBounding(button)
const isOpen = shallowRef(false)

function beforeToggle({ newState }: ToggleEvent): void {
  if (newState !== 'open') return
  measureButton()
  isOpen.value = true
}

/** Not sooner: the browser gives the focus back to the button only if it is still inside. */
function afterToggle({ newState }: ToggleEvent): void {
  if (newState !== 'closed') return
  isOpen.value = false
  emit('close')
}

/** The browser closes a popover on Escape or a press elsewhere, but not when Tab leaves it. */
function onFocusOut({ relatedTarget: next }: FocusEvent): void {
  if (next instanceof Node && next !== button.value?.$el && !popover.value?.contains(next)) popover.value?.hidePopover()
}
</script>

<template>
  <IconButton
    ref="button"
    v-bind="$attrs"
    :icon="icon"
    :label="label"
    :popover-target-element.camel.prop="popover"
    aria-haspopup="dialog"
    :aria-expanded="isOpen"
  />
  <!-- Keys stop here: Escape would also recall the player's tiles. -->
  <div
    ref="popover"
    popover
    autofocus
    class="wf-dropdown wf-overscroll-contain wf-rounded-xl wf-border wf-border-border wf-bg-surface wf-p-1.5 wf-text-md wf-text-text wf-shadow-lg wf-outline-none"
    role="dialog"
    tabindex="-1"
    :aria-label="title"
    :style="{
      '--wf-button-bottom': `${bottom}px`,
      '--wf-button-middle': `${(left + right) / 2}px`,
      '--wf-width': `min(${width}px, 100vw - 8px)`,
    }"
    @beforetoggle="beforeToggle"
    @toggle="afterToggle"
    @focusout="onFocusOut"
    @keydown.stop
  >
    <slot v-if="isOpen" />
  </div>
</template>
