import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'

/** The second half of a double tap comes this soon, in milliseconds, and this near, in pixels. */
const ECHO_TIME = 500
const ECHO_DISTANCE = 24

/**
 * A move cannot be taken back. So a held key presses a button once, and the second half of a double tap is dropped when
 * the first has put something else under the finger. Returns whether the press now under way is such an echo.
 */
export function useSlipGuard(root: Readonly<Ref<HTMLElement | null>>): () => boolean {
  let first: { event: PointerEvent; control: HTMLElement } | undefined
  let isEcho = false

  function isEchoOfFirst({ timeStamp, clientX, clientY }: PointerEvent): boolean {
    if (!first || timeStamp - first.event.timeStamp > ECHO_TIME) return false
    if (Math.hypot(clientX - first.event.clientX, clientY - first.event.clientY) > ECHO_DISTANCE) return false
    const { control } = first
    return !control.isConnected || !control.offsetParent || !!control.closest('[inert]')
  }

  function onDown(event: PointerEvent): void {
    isEcho = isEchoOfFirst(event)
    // Or the press would move the focus out of the dialog that has just opened.
    if (isEcho) return event.preventDefault()
    // A press with no position was made up by a program, which does not slip.
    const target = event.clientX || event.clientY ? (event.target as Element) : null
    const control = target?.closest<HTMLElement>('button, [data-square], li') ?? (target as HTMLElement | null)
    first = control ? { event, control } : undefined
  }

  function onClick(event: MouseEvent): void {
    if (!isEcho || !event.detail) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onKeydown(event: KeyboardEvent): void {
    first = undefined
    const isInField = !!(event.target as Element).closest('input, textarea')
    if (event.repeat && !isInField && ['Enter', ' ', 'Escape'].includes(event.key)) event.preventDefault()
  }

  const capture = { capture: true }
  useEventListener(root, 'pointerdown', onDown, capture)
  useEventListener(root, 'click', onClick, capture)
  useEventListener(root, 'keydown', onKeydown, capture)

  return () => isEcho
}
