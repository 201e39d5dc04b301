<script setup lang="ts">
import { useElementBounding } from '@vueuse/core'
import { shallowRef, useTemplateRef, type Component, type ComponentPublicInstance } from 'vue'
import { IconButton } from '../../layers/wordify/ui/buttons'

defineOptions({ inheritAttrs: false })
defineProps<{ icon: Component; label: string; title: string; width: number }>()
const emit = defineEmits<{ close: [] }>()

const button = useTemplateRef<ComponentPublicInstance>('button')
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const { bottom, left, right, update: measureButton } = useElementBounding(button)
const isOpen = shallowRef(false)

function open(): void {
  measureButton()
  dialog.value!.showModal()
  isOpen.value = true
}

function onClose(): void {
  isOpen.value = dialog.value!.open
  emit('close')
}
</script>

<template>
  <IconButton
    ref="button"
    v-bind="$attrs"
    :icon="icon"
    :label="label"
    aria-haspopup="dialog"
    :aria-expanded="isOpen"
    @click="open"
  />
  <!--
    Not a popover, which Safari has only from 17. A press outside lands on the dialog itself, by its backdrop.
    Keys stop here: Escape would also recall the player's tiles.
  -->
  <dialog
    ref="dialog"
    class="wf-dropdown wf-overscroll-contain wf-rounded-xl wf-border wf-border-border wf-bg-surface wf-text-md wf-text-text wf-shadow-lg wf-outline-none"
    tabindex="-1"
    :aria-label="title"
    :style="{
      '--wf-button-bottom': `${bottom}px`,
      '--wf-button-middle': `${(left + right) / 2}px`,
      '--wf-width': `min(${width}px, 100vw - 8px)`,
    }"
    @click.self="dialog!.close()"
    @close="onClose"
    @keydown.stop
  >
    <div v-if="isOpen" class="wf-p-1.5"><slot /></div>
  </dialog>
</template>
