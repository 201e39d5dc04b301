import { nextTick, watch, type Ref } from 'vue'
import { BOARD_TAB_STOP, focusIn } from './focus'

const TAB_STOPS = 'button:not(:disabled), input, a[href], [tabindex="0"]'

/** All of the game that is not `element` and is not yet inert. */
function surroundingsOf(element: Element): Element[] {
  const parent = element.parentElement!
  const beside = [...parent.children].filter((child) => child !== element && !child.hasAttribute('inert'))
  return parent.matches('.wf-frame, .wordify') ? beside : [...beside, ...surroundingsOf(parent)]
}

/**
 * While `holder` is an element, the focus stays inside it and the rest of the game is inert; afterwards the focus goes
 * back. A native modal dialog would do this to the host's whole page. Returns the holder's keydown listener.
 */
export function useFocusHold(holder: Readonly<Ref<HTMLElement | null>>): (event: KeyboardEvent) => void {
  watch(
    holder,
    (element, _, onCleanup) => {
      if (!element) return
      const root = element.closest<HTMLElement>('.wordify')!
      const opener = document.activeElement as HTMLElement | null
      const others = surroundingsOf(element)
      for (const other of others) other.toggleAttribute('inert', true)
      focusIn(element, '[data-autofocus]')
      if (!element.contains(document.activeElement)) focusIn(element, '[role=dialog]')

      onCleanup(async () => {
        for (const other of others) other.removeAttribute('inert')
        const isFocusLost = (): boolean =>
          element.contains(document.activeElement) || !!document.activeElement?.matches('body, :disabled')
        // At once, so that a dialog which takes this one's place has the same opener.
        if (isFocusLost()) opener?.focus({ preventScroll: true })
        await nextTick()
        // The opener may have gone, or been disabled by the move that it began.
        if (root.isConnected && isFocusLost()) focusIn(root, BOARD_TAB_STOP)
      })
    },
    { flush: 'post' },
  )

  return (event) => {
    if (event.key !== 'Tab' || !holder.value) return
    const stops = [...holder.value.querySelectorAll<HTMLElement>(TAB_STOPS)].filter((stop) => stop.offsetParent)
    const at = stops.indexOf(event.target as HTMLElement)
    if (event.shiftKey ? at > 0 : at < stops.length - 1) return
    event.preventDefault()
    stops.at(event.shiftKey ? -1 : 0)?.focus()
  }
}
