import type { Engine } from './engine'
import { seatingOf } from './options'
import { createQueue } from './queue'
import type { Attendance } from './storage/attendance'
import type { SavedLog } from './storage/savedLog'

/** How often a tab notes that somebody is at the game, and so the most that a crash gives back. */
const MARK_MS = 1000
/** With no note for this long, the tab that ran the clock is taken to be closed, frozen or asleep. */
const ABANDONED_MS = 5000

/** Runs a timed game's clock while somebody is at it. It does nothing in a game without one. */
export interface ClockKeeper {
  /** Stops a running clock as of when somebody was last there, unless that is under `graceMs` ago. Says whether it did. */
  stopIfAbandoned(graceMs?: number): Promise<boolean>
  /** For each room that the worker opens. `reopen` is called when the log has changed under that room. */
  attach(reopen: () => void): void
  detach(): void
  setChangingHands(isChanging: boolean): void
}

/** A tab starts the clock whenever it is attended, but stops it only once on being left, so two tabs never fight. */
export function createClockKeeper(engine: Engine, savedLog: SavedLog, attendance: Attendance): ClockKeeper {
  const enqueue = createQueue()
  let reopenRoom: (() => void) | undefined
  let timer: ReturnType<typeof setInterval> | undefined
  let isChangingHands = false
  let isRunningHere = false

  const hasClock = (): boolean => !!seatingOf(savedLog.events).rules?.clock
  const attendedAt = (): number => Math.min(Date.now(), Math.max(attendance.lastAt(), savedLog.events.at(-1)!.at))
  const isAbandoned = (graceMs = ABANDONED_MS): boolean => Date.now() - attendedAt() >= graceMs

  async function stopIfAbandoned(graceMs?: number): Promise<boolean> {
    if (!hasClock() || !isAbandoned(graceMs)) return false
    const [events, at] = [savedLog.events, attendedAt()]
    if (!(await engine.call('isClockRunning', events))) return false
    await savedLog.write(events, [...events, { type: 'clockStopped', at }])
    return true
  }

  async function setClock(): Promise<void> {
    if (reopenRoom && (await stopIfAbandoned())) reopenRoom?.()
    if (!reopenRoom) return
    if (!document.hidden && !isChangingHands) {
      isRunningHere = true
      attendance.mark()
      await engine.call('setClockRunning', true)
    } else if (isRunningHere) {
      isRunningHere = !(await engine.call('setClockRunning', false, attendedAt()))
    }
  }

  /** A note made on waking would hide the sleep before it. */
  function markIfAwake(): void {
    if (isRunningHere && !isAbandoned()) attendance.mark()
  }

  function update(): void {
    if (!reopenRoom) return
    markIfAwake()
    // Only a worker that has ended rejects, and the transport reports that.
    enqueue(setClock).catch(() => {})
  }

  return {
    stopIfAbandoned,
    attach(reopen) {
      if (!hasClock()) return
      reopenRoom = reopen
      timer ??= setInterval(() => isRunningHere && update(), MARK_MS)
      document.addEventListener('visibilitychange', update)
      update()
    },
    detach() {
      if (!reopenRoom) return
      markIfAwake()
      clearInterval(timer)
      document.removeEventListener('visibilitychange', update)
      reopenRoom = timer = undefined
      isRunningHere = false
    },
    setChangingHands(isChanging) {
      isChangingHands = isChanging
      update()
    },
  }
}
