import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'

/**
 * While the chat box has the focus, keeps the table at its size and the chat above an on-screen keyboard. Some
 * browsers shrink the page for the keyboard and others cover it. Returns the box's focus and blur listeners.
 */
export function useOnScreenKeyboard(
  root: Readonly<Ref<HTMLElement | null>>,
  isCompact: Readonly<Ref<boolean | null>>,
): { onFocus(): void; onBlur(): void } {
  const widthAtFocus = shallowRef<number | null>(null)
  const frameOf = (): HTMLElement => root.value!.querySelector('.wf-frame')!

  function release(): void {
    widthAtFocus.value = null
    root.value?.querySelector('.wf-frame')?.removeAttribute('style')
  }

  function fit(): void {
    const frame = frameOf()
    // A new width is a turn of the phone, not a keyboard.
    if (frame.offsetWidth !== widthAtFocus.value) return hold()
    const { top, bottom } = frame.getBoundingClientRect()
    const { offsetTop, height } = visualViewport!
    frame.style.setProperty('--wf-hidden-above', `${Math.max(0, offsetTop - top)}px`)
    frame.style.setProperty('--wf-hidden-below', `${Math.max(0, bottom - offsetTop - height)}px`)
  }

  function hold(): void {
    release()
    if (!isCompact.value && !matchMedia('(pointer: coarse)').matches) return
    const frame = frameOf()
    widthAtFocus.value = frame.offsetWidth
    frame.style.minHeight = `${frame.offsetHeight}px`
  }

  const viewport = computed(() => (widthAtFocus.value === null ? null : visualViewport))
  useEventListener(viewport, ['resize', 'scroll'], fit)
  return { onFocus: hold, onBlur: release }
}
