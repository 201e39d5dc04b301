import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { squareOf, type Point } from './pointer/dropZones'

/** A press repeats the last one if it comes this soon after its release, in milliseconds, and this near, in pixels. */
const REPEAT_TIME = 500
const REPEAT_DISTANCE = 24
/** A finger wanders this far over a wide button, and is still tapping it. */
const WANDER_DISTANCE = 64

const PRESSING_KEYS = ['Enter', ' ']

/** Presses of one key, or on one spot, with no pause between them. All are meant for one control. */
interface Run {
  by: string | Point
  control: HTMLElement
  /** Where the control was when it was pressed. */
  box: DOMRect
  wasOn: boolean
  lastTime: number
}

function controlOf({ target }: Event): HTMLElement {
  return (target as Element).closest<HTMLElement>('button, a, [data-square], li') ?? (target as HTMLElement)
}

/** Chosen, or holding a laid tile. Where a press has changed that, a second would undo it, unless it opens a picker. */
function isOn(control: Element): boolean {
  return (
    control.matches('[aria-pressed=true]:not([aria-haspopup])') || !!control.querySelector(':scope > [data-candidate]')
  )
}

function isOutOfReach(control: Element): boolean {
  return !control.isConnected || !control.getClientRects().length || !!control.closest('[inert]')
}

function covers({ left, right, top, bottom }: DOMRect, { clientX, clientY }: Point): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom
}

/** The same key, or the same spot. Where the control has gone, the spot takes in more of the place that it had. */
function isRepeat({ by: first, control, box }: Run, by: Run['by']): boolean {
  if (typeof by === 'string' || typeof first === 'string') return by === first
  const distance = Math.hypot(by.clientX - first.clientX, by.clientY - first.clientY)
  return distance <= (isOutOfReach(control) && covers(box, by) ? WANDER_DISTANCE : REPEAT_DISTANCE)
}

/** Whether one more press of a run, now landing on `pressed`, would do what the player did not mean. */
function isSlip({ by, control, wasOn }: Run, pressed: Element): boolean {
  if (isOutOfReach(control)) return true
  if (pressed === control) return isOn(control) !== wasOn
  // A control that stays in reach may hand the keys to the board, or slide from under the finger.
  return typeof by === 'string' ? squareOf(pressed) !== undefined : !covers(control.getBoundingClientRect(), by)
}

/**
 * A move cannot be taken back. So a held or repeated press neither reaches a control that has just come under it, nor
 * undoes what it has just done, however long it goes on. A pause, another key or another spot is a new press.
 * Every control inside `root` is guarded. Returns whether the pointer's press now under way is being dropped.
 */
export function useSlipGuard(root: Readonly<Ref<HTMLElement | null>>): () => boolean {
  let run: Run | undefined
  let isPointerDropped = false
  let droppedKey: string | undefined

  function runContinuedBy(by: Run['by'], { timeStamp }: Event): Run | undefined {
    return run && timeStamp - run.lastTime <= REPEAT_TIME && isRepeat(run, by) ? run : undefined
  }

  /** False if the press is a slip, whose default is then prevented. */
  function admit(by: Run['by'], event: Event): boolean {
    const control = controlOf(event)
    const continued = runContinuedBy(by, event)
    if (continued && isSlip(continued, control)) {
      continued.lastTime = event.timeStamp
      event.preventDefault()
      return false
    }
    run = { by, control, box: control.getBoundingClientRect(), wasOn: isOn(control), lastTime: event.timeStamp }
    return true
  }

  /** The pause is counted from the release. A pointer let go elsewhere was dragging, and ends the run. */
  function release(by: Run['by'], { timeStamp }: Event): void {
    if (run && isRepeat(run, by)) run.lastTime = timeStamp
    else if (typeof by !== 'string') run = undefined
  }

  function onPointerDown(event: PointerEvent): void {
    // A press with no position was made up by a program, which does not slip.
    const hasPosition = !!(event.clientX || event.clientY)
    if (!hasPosition) run = undefined
    isPointerDropped = hasPosition && !admit(event, event)
  }

  function onClick(event: MouseEvent): void {
    if (!isPointerDropped || !event.detail) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onKeydown(event: KeyboardEvent): void {
    const { key, repeat } = event
    const target = event.target as Element
    // When the focused control goes, the next key lands on the page, where the game may still hear it.
    const isOurs = root.value?.contains(target) || (target === document.body && runContinuedBy(key, event))
    const isPress = PRESSING_KEYS.includes(key)
    if (!isOurs || target.closest('input, textarea')) run = undefined
    else if (repeat && (isPress || key === 'Escape')) event.preventDefault()
    else if (isPress) droppedKey = admit(key, event) ? undefined : key
    else run = undefined
  }

  function onKeyup(event: KeyboardEvent): void {
    release(event.key, event)
    if (event.key !== droppedKey) return
    // Space clicks a button as it comes up.
    event.preventDefault()
    droppedKey = undefined
  }

  const capture = { capture: true }
  useEventListener(root, 'pointerdown', onPointerDown, capture)
  useEventListener(root, 'click', onClick, capture)
  useEventListener('pointerup', (event) => release(event, event), capture)
  useEventListener('keydown', onKeydown, capture)
  useEventListener('keyup', onKeyup, capture)

  return () => isPointerDropped
}
