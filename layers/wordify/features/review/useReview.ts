import { computed, onMounted, onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { Seat } from '../../../../core/game/game'
import type { Rules } from '../../../../core/game/rules'
import { withWholeRules, type GameRecord, type GameRecordInput } from '../../../../core/records/record'
import { judgeTurns, turnsToReview, type ReviewedTurn } from './review'
import { isJudged } from './verdict'

/** Gives a finished game's record with everyone's racks. */
export type FullRecord = () => Promise<GameRecordInput | null>

export interface ReviewSource {
  record: GameRecord
  /** If it fails or gives nothing, `record` is reviewed. */
  fullRecord?: FullRecord | null
  adviser: Adviser
  /** This player's turns are judged first. */
  mySeat?: Seat | null
}

export interface Review {
  /** The record with the rules that it came with. */
  recorded: Readonly<Ref<GameRecord>>
  /** The same, with the rules by which it is judged. */
  reviewed: Readonly<Ref<GameRecord>>
  /** `null` until there is something to show. Verdicts by equity alone are soon in, so they are shown together. */
  turns: Readonly<Ref<ReviewedTurn[] | null>>
  /** How many are judged so far. */
  progress: Readonly<Ref<number>>
  isDone: Readonly<Ref<boolean>>
  hasFailed: Readonly<Ref<boolean>>
  /** Judges the turns that are left. */
  resume(): Promise<void>
  /** Judges every turn afresh. */
  changeRules(rules: Rules): Promise<void>
  /** Takes a turn's new verdict. */
  update(turn: ReviewedTurn): void
}

/** Reviews a record from the moment its component is mounted, and aborts once it is gone. */
export function useReview({ record, fullRecord, adviser, mySeat }: ReviewSource): Review {
  const recorded = shallowRef(record)
  const chosenRules = shallowRef<Rules>()
  const reviewed = computed(() => ({ ...recorded.value, rules: chosenRules.value ?? recorded.value.rules }))
  const all = shallowRef<ReviewedTurn[] | null>(null)
  const hasFailed = shallowRef(false)
  const progress = computed(() => all.value?.filter(isJudged).length ?? 0)
  const isDone = computed(() => progress.value === all.value?.length)
  let run = new AbortController()

  const update = (turn: ReviewedTurn): void => void (all.value = all.value!.with(turn.step - 1, turn))
  const isMine = ({ turn }: ReviewedTurn): number => Number(turn.seat === mySeat)

  async function resume(): Promise<void> {
    const { signal } = (run = new AbortController())
    hasFailed.value = false
    const left = all.value!.filter((turn) => !isJudged(turn)).sort((a, b) => isMine(b) - isMine(a))
    try {
      await judgeTurns(left, { adviser, tiles: reviewed.value.tileSet, signal, onJudged: update })
    } catch (error) {
      if (signal.aborted) return
      run.abort()
      console.error(error)
      hasFailed.value = true
    }
  }

  async function changeRules(rules: Rules): Promise<void> {
    chosenRules.value = rules
    // The full record is still on its way, and will be judged by these rules.
    if (!all.value) return
    run.abort()
    all.value = turnsToReview(reviewed.value)
    await resume()
  }

  onMounted(async () => {
    recorded.value = withWholeRules((await Promise.resolve().then(fullRecord).catch(console.error)) ?? record)
    all.value = turnsToReview(reviewed.value)
    if (!run.signal.aborted) await resume()
  })
  onScopeDispose(() => run.abort())

  const turns = computed(() => (adviser.analyse || isDone.value ? all.value : null))
  return { recorded, reviewed, turns, progress, isDone, hasFailed, resume, changeRules, update }
}
