import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'

/** Marks the root while a pointer is in use. The game moves the focus itself, and browsers would ring it each time. */
export function useInputMode(root: Readonly<Ref<HTMLElement | null>>): void {
  const mark = (isPointing: boolean): unknown => root.value?.toggleAttribute('data-pointing', isPointing)
  useEventListener(root, 'pointerdown', () => mark(true), { capture: true })
  useEventListener('keydown', () => mark(false), { capture: true })
}
