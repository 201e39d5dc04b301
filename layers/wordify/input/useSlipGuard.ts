import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import type { DraftStore } from '../stores/draft'
import { squareOf, type Point } from './pointer/dropZones'

/** A press repeats the last one if it comes this soon after its release, in milliseconds, and this near, in pixels. */
const REPEAT_TIME = 500
const REPEAT_DISTANCE = 24
/** A finger wanders this far over a wide button, and is still tapping it. */
const WANDER_DISTANCE = 64

/** Enter and Space both press, so either repeats the other. */
const KEY_KINDS: Record<string, string | undefined> = { Enter: 'press', ' ': 'press', Escape: 'escape' }

/** Presses of one kind of key, or on one spot, with no pause between them. All are meant for one control. */
interface Run {
  by: string | Point
  control: HTMLElement
  /** Where the control was when it was pressed. */
  box: DOMRect
  choice: unknown
  lastTime: number
}

export interface SlipGuard {
  /** Whether the pointer's press now under way is being dropped. */
  isPointerDropped(): boolean
  /** Whether the key now down came right after another of its kind. */
  isKeyRepeated(): boolean
}

function controlOf({ target }: Event): HTMLElement {
  return (target as Element).closest<HTMLElement>('button, a, [data-square], li') ?? (target as HTMLElement)
}

function isUnder(point: Point, { left, right, top, bottom }: DOMRect): boolean {
  return point.clientX >= left && point.clientX <= right && point.clientY >= top && point.clientY <= bottom
}

function isStillUnder(point: Point, control: Element): boolean {
  return !control.closest('[inert]') && isUnder(point, control.getBoundingClientRect())
}

/** The same kind of key, or the same spot. Where the control has gone, the spot takes in more of the place that it had. */
function isRepeat({ by: first, control, box }: Run, by: Run['by']): boolean {
  if (typeof by === 'string' || typeof first === 'string') return by === first
  const distance = Math.hypot(by.clientX - first.clientX, by.clientY - first.clientY)
  return distance <= (!isStillUnder(first, control) && isUnder(by, box) ? WANDER_DISTANCE : REPEAT_DISTANCE)
}

/**
 * A move cannot be taken back. So a held or repeated press neither reaches a control that has just come under it, nor
 * undoes what it has just done, however long it goes on. A pause, another key or another spot is a new press.
 * Every control inside `root` is guarded.
 */
export function useSlipGuard(
  root: Readonly<Ref<HTMLElement | null>>,
  draft: DraftStore,
  onKeyDropped: () => void,
): SlipGuard {
  let run: Run | undefined
  let isPointerDropped = false
  let isKeyRepeated = false
  let droppedKey: string | undefined

  /** What a second press on a control would undo, if the first has changed it. */
  function choiceAt(control: Element): unknown {
    return squareOf(control) === undefined ? control.matches('[aria-pressed=true]:not([aria-haspopup])') : draft.tiles
  }

  function isSlip({ by, control, choice }: Run, pressed: Element): boolean {
    if (pressed === control) return choiceAt(control) !== choice
    // A tap that lands beside a control which has stayed in its place is meant for the neighbour.
    return typeof by === 'string' || !isStillUnder(by, control)
  }

  function runContinuedBy(by: Run['by'], { timeStamp }: Event): Run | undefined {
    return run && timeStamp - run.lastTime <= REPEAT_TIME && isRepeat(run, by) ? run : undefined
  }

  function startRun(by: Run['by'], event: Event): void {
    const control = controlOf(event)
    run = { by, control, box: control.getBoundingClientRect(), choice: choiceAt(control), lastTime: event.timeStamp }
  }

  /** False if the press is a slip, whose default is then prevented. */
  function admit(by: Run['by'], event: Event): boolean {
    const continued = runContinuedBy(by, event)
    if (!continued || !isSlip(continued, controlOf(event))) {
      startRun(by, event)
      return true
    }
    continued.lastTime = event.timeStamp
    event.preventDefault()
    return false
  }

  /** The pause is counted from the release. A pointer let go elsewhere was dragging, and ends the run. */
  function release(by: Run['by'], { timeStamp }: Event): void {
    if (run && isRepeat(run, by)) run.lastTime = timeStamp
    else if (typeof by !== 'string') run = undefined
  }

  function onPointerDown(event: PointerEvent): void {
    // A press with no position was made up by a program, which does not slip.
    const hasPosition = !!(event.clientX || event.clientY)
    const isGuarded = !!root.value?.contains(event.target as Node)
    if (!hasPosition) run = undefined
    // A press in the host's own dialog may close it, and bring the game under the finger.
    else if (!isGuarded) startRun(event, event)
    isPointerDropped = hasPosition && isGuarded && !admit(event, event)
  }

  function onClick(event: MouseEvent): void {
    if (!isPointerDropped || !event.detail) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onKeydown(event: KeyboardEvent): void {
    const kind = KEY_KINDS[event.key]
    const target = event.target as Element
    isKeyRepeated = !!kind && (event.repeat || !!runContinuedBy(kind, event))
    const isGuarded = root.value?.contains(target) && !target.closest('input, textarea')
    if (!kind) run = undefined
    else if (isGuarded && event.repeat) event.preventDefault()
    // A press outside the game still begins a run, as it may send the focus inside.
    else if (!isGuarded || kind === 'escape') startRun(kind, event)
    else droppedKey = admit(kind, event) ? undefined : event.key
    if (droppedKey === event.key) onKeyDropped()
  }

  function onKeyup(event: KeyboardEvent): void {
    release(KEY_KINDS[event.key] ?? '', event)
    if (event.key !== droppedKey) return
    // Space clicks a button as it comes up.
    event.preventDefault()
    droppedKey = undefined
  }

  const capture = { capture: true }
  useEventListener('pointerdown', onPointerDown, capture)
  useEventListener(root, 'click', onClick, capture)
  useEventListener('pointerup', (event) => release(event, event), capture)
  useEventListener('keydown', onKeydown, capture)
  useEventListener('keyup', onKeyup, capture)

  return { isPointerDropped: () => isPointerDropped, isKeyRepeated: () => isKeyRepeated }
}
