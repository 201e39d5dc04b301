import { useIntervalFn } from '@vueuse/core'
import { computed, onMounted, shallowRef, watch, type Ref } from 'vue'
import type { Seat } from '../../../../core/game/game'
import { useSteadyTime } from '../../browser/useSteadyTime'
import type { Texts } from '../../locales/texts'
import type { GameStore } from '../../stores/game'
import { defineContext } from '../../ui/context'

const TICK = 200
/** The seconds left at which a screen reader is told of the player's own clock. */
const SPOKEN_SECONDS = [300, 60, 10, 0]

interface ClockParts {
  game: GameStore
  texts: Texts
  announce(text: string): void
  /** The device has slept while a clock was running. */
  onWake(): void
}

export interface Clocks {
  /** By seat, the whole seconds left, which are below zero in overtime. Only the clocks' own faces should read it. */
  seconds: Readonly<Ref<readonly number[]>>
}

export const clocksContext = defineContext<Clocks>('clocks')

/** Counts the running clock down from when its state arrived. The server alone decides a loss on time. */
export function provideClocks({ game, texts, announce, onWake }: ClockParts): void {
  const running = computed(
    () => game.current.players.find(({ clock }) => clock?.isRunning && !game.current.ended)?.clock,
  )
  const now = useSteadyTime(() => running.value && onWake())
  const elapsed = shallowRef(0)
  let arrivedAt = now()
  const ticking = useIntervalFn(() => (elapsed.value = now() - arrivedAt), TICK, { immediate: false })

  function restart(): void {
    arrivedAt = now()
    elapsed.value = 0
    if (running.value) ticking.resume()
    else ticking.pause()
  }
  watch(running, restart, { flush: 'sync' })
  onMounted(() => running.value && ticking.resume())

  function secondsOf(seat: Seat): number {
    const { players, rules } = game.current
    const { clock } = players[seat]!
    const left = (clock?.remainingMs ?? 0) - (clock === running.value ? elapsed.value : 0)
    const least = rules.clock ? -(rules.clock.overtimeMinutes ?? 0) * 60_000 : -Infinity
    const shown = Math.max(left, least) / 1000
    return (shown < 0 ? Math.floor(shown) : Math.ceil(shown)) + 0
  }
  const seconds = computed((before?: readonly number[]) => {
    const next = game.current.players.map((_, seat) => secondsOf(seat))
    return before?.join() === next.join() ? before : next
  })

  watch(
    () => [game.current.mySeat, seconds.value[game.current.mySeat ?? -1] ?? NaN] as const,
    ([seat, left], [seatBefore, before]) => {
      const passed = SPOKEN_SECONDS.findLast((mark) => before > mark && left <= mark)
      if (passed === undefined || seat !== seatBefore) return
      const overtime = game.current.rules.clock?.overtimeMinutes ? 'inOvertime' : 'outOfTime'
      announce(passed ? texts.t('timeLeft', { time: clockFace(left) }) : texts.t(overtime))
    },
  )
  clocksContext.provide({ seconds })
}

/** 4:05, 1:02:05, or −0:12 in overtime. */
export function clockFace(seconds: number): string {
  const whole = Math.abs(seconds)
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60].slice(whole < 3600 ? 1 : 0)
  return (seconds < 0 ? '−' : '') + parts.map((part, at) => String(part).padStart(at ? 2 : 1, '0')).join(':')
}
