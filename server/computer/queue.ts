import type { TurnMove } from '../../core/game/move'
import type { Level } from '../../engine/choices'
import type { SeatSituation } from '../../engine/computer/situation'
import type { Lexicon } from '../../engine/words/lexicon'
import type { Think } from './thread'

/** What the queue needs to know of the game that asks. */
export interface Urgency {
  /** The time that the computer has before it loses, or `Infinity` in a game with no clock. */
  msLeft: number
  isPersonWaiting(): boolean
  isAbandoned(): boolean
}

/** Rejects if the game is abandoned before its turn comes. */
export type ChooseMove = (
  situation: SeatSituation,
  level: Level,
  lexicon: Lexicon,
  urgency: Urgency,
) => Promise<TurnMove>

interface Turn extends Urgency {
  situation: SeatSituation
  level: Level
  lexicon: Lexicon
  deadline: number
  isOverdue: boolean
  overdueTimer?: ReturnType<typeof setTimeout>
  resolve(choice: Promise<TurnMove>): void
}

export const MAX_WAITING_FOR_EXPERT = 128

/** A turn is overdue once it has waited this share of the time that it had left, so waiting never uses up a clock. */
const WAIT_SHARE = 1 / 20
const LONGEST_TIMED_WAIT_MS = 60 * 60_000

/** The best of the levels that do not look ahead. */
const HURRIED_LEVEL = 'strong'

function byUrgency(a: Turn, b: Turn): number {
  return (
    Number(b.isOverdue) - Number(a.isOverdue) ||
    Number(b.isPersonWaiting()) - Number(a.isPersonWaiting()) ||
    a.deadline - b.deadline
  )
}

/** The turns that wait for one thread. */
class Queue {
  readonly #waiting = new Set<Turn>()
  #isThinking = false

  constructor(private readonly think: Think) {}

  /** The most urgent first, and otherwise in the order asked. */
  get turns(): Turn[] {
    return [...this.#waiting].sort(byUrgency)
  }

  add(turn: Turn): void {
    this.#waiting.add(turn)
    if (!this.#isThinking) void this.#answerAll()
  }

  /** False if it was not waiting here. */
  remove(turn: Turn): boolean {
    return this.#waiting.delete(turn)
  }

  async #answerAll(): Promise<void> {
    this.#isThinking = true
    while (this.#waiting.size > 0) {
      const turn = this.turns[0]!
      this.remove(turn)
      clearTimeout(turn.overdueTimer)
      const choice = this.#answer(turn)
      turn.resolve(choice)
      await Promise.allSettled([choice])
    }
    this.#isThinking = false
  }

  async #answer({ situation, level, lexicon, isAbandoned }: Turn): Promise<TurnMove> {
    if (isAbandoned()) throw new Error('The game has left memory.')
    return this.think(situation, level, lexicon)
  }
}

/**
 * Shares the computer among games. The expert has a thread to itself, as one of its moves can take as long as hundreds
 * of any other level's. When its turn is overdue, or is the last in a full queue, it plays that one move in a hurry.
 */
export function createComputerQueue(newThread: () => Think): ChooseMove {
  const [expert, quick] = [new Queue(newThread()), new Queue(newThread())]

  function hurry(turn: Turn): void {
    if (!expert.remove(turn)) return
    turn.level = HURRIED_LEVEL
    quick.add(turn)
  }

  return (situation, level, lexicon, urgency) =>
    new Promise((resolve) => {
      const deadline = Math.min(Date.now() + urgency.msLeft, Number.MAX_VALUE)
      const turn: Turn = { ...urgency, situation, level, lexicon, deadline, isOverdue: false, resolve }
      if (Number.isFinite(turn.msLeft)) {
        const markOverdue = (): void => {
          turn.isOverdue = true
          hurry(turn)
        }
        turn.overdueTimer = setTimeout(markOverdue, Math.min(turn.msLeft * WAIT_SHARE, LONGEST_TIMED_WAIT_MS)).unref()
      }
      if (level !== 'expert') return quick.add(turn)
      expert.add(turn)
      expert.turns.slice(MAX_WAITING_FOR_EXPERT).forEach(hurry)
    })
}
