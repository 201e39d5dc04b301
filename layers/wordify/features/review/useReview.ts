import { onMounted, onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { GameRecord } from '../../../../core/records/record'
import { reviewRecord, type ReviewedTurn } from './review'

/** Gives a finished game's record with everyone's racks. */
export type FullRecord = () => Promise<GameRecord | null>

export interface ReviewSource {
  record: GameRecord
  /** If it fails or gives nothing, `record` is reviewed. */
  fullRecord?: FullRecord | null
  adviser: Adviser
}

export interface Review {
  reviewed: Readonly<Ref<GameRecord>>
  /** `null` until every turn is judged. */
  turns: Readonly<Ref<ReviewedTurn[] | null>>
  /** How many are judged so far. */
  progress: Readonly<Ref<number>>
  hasFailed: Readonly<Ref<boolean>>
  start(): Promise<void>
}

/** Reviews a record from the moment its component is mounted, and asks no more once it is gone. */
export function useReview({ record, fullRecord, adviser }: ReviewSource): Review {
  const reviewed = shallowRef(record)
  const turns = shallowRef<ReviewedTurn[] | null>(null)
  const progress = shallowRef(0)
  const hasFailed = shallowRef(false)
  let isCancelled = false

  async function start(): Promise<void> {
    const judged: ReviewedTurn[] = []
    hasFailed.value = false
    try {
      reviewed.value = (await Promise.resolve().then(fullRecord).catch(console.error)) ?? record
      for await (const turn of reviewRecord(reviewed.value, adviser)) {
        if (isCancelled) return
        progress.value = judged.push(turn)
      }
      turns.value = judged
    } catch (error) {
      if (isCancelled) return
      console.error(error)
      hasFailed.value = true
    }
  }

  onMounted(start)
  onScopeDispose(() => (isCancelled = true))
  return { reviewed, turns, progress, hasFailed, start }
}
