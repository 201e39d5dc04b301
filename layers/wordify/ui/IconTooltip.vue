<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { shallowRef } from 'vue'

// Names the icon button in `root` that a pointer rests on or the keyboard has reached. One serves them all, as a
// panel would clip a button's own.
const props = defineProps<{ root: HTMLElement | null }>()

/** The browser names a host's button that has a `title`. */
const NAMED_BUTTON = '.wf-icon-button[aria-label]:not([title])'
const DELAY = 350
const GAP = 4
/** A button nearer than this to the top has its name below it. */
const HEADROOM = 48

const tip = shallowRef<{ text: string | null; style: Record<string, string> }>()

function show(button: Element): void {
  if (!button.isConnected) return
  const [box, frame] = [button.getBoundingClientRect(), props.root!.getBoundingClientRect()]
  const centre = box.left + box.width / 2 - frame.left
  const isBelow = box.top - Math.max(frame.top, 0) < HEADROOM
  // Centred on the button, as far as the edges allow.
  const across = `clamp(${GAP - centre}px, -50%, ${frame.width - GAP - centre}px - 100%)`
  tip.value = {
    text: button.getAttribute('aria-label'),
    style: {
      left: `${centre}px`,
      top: `${(isBelow ? box.bottom + GAP : box.top - GAP) - frame.top}px`,
      translate: `${across} ${isBelow ? 0 : '-100%'}`,
    },
  }
}

const { start, stop } = useTimeoutFn(show, DELAY, { immediate: false })

function hide(): void {
  stop()
  tip.value = undefined
}

function offer({ type, target }: Event): void {
  const button = (target as Element).closest(type === 'focusin' ? `${NAMED_BUTTON}:focus-visible` : NAMED_BUTTON)
  if (button) start(button)
}

useEventListener(() => props.root, ['pointerover', 'focusin'], offer)
useEventListener(() => props.root, ['pointerout', 'focusout', 'click', 'keydown'], hide, { capture: true })
</script>

<template>
  <div v-if="tip" class="wf-tooltip" role="tooltip" aria-hidden="true" :style="tip.style">{{ tip.text }}</div>
</template>
