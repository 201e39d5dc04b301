import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { PlayerPosition } from './advice'
import { rankMoves, type Ranking, type RankingOptions } from './ranking'

export interface PositionAnalysis {
  /** The best answer so far to the last question. */
  ranking: Readonly<Ref<Ranking | undefined>>
  /** The share of the work that is done, or `null` when none is going on. */
  progress: Readonly<Ref<number | null>>
  hasFailed: Readonly<Ref<boolean>>
  /** Drops the last question. Resolves to nothing if this one is stopped, or fails. */
  analyse(
    position: PlayerPosition,
    options?: Omit<RankingOptions, 'signal' | 'onProgress'>,
  ): Promise<Ranking | undefined>
  stop(): void
}

/** Analyses one position at a time, and stops once its component is gone. */
export function useAnalysis(adviser: Adviser): PositionAnalysis {
  const ranking = shallowRef<Ranking>()
  const progress = shallowRef<number | null>(null)
  const hasFailed = shallowRef(false)
  let run: AbortController | undefined

  function stop(): void {
    run?.abort()
    progress.value = null
  }

  const analyse: PositionAnalysis['analyse'] = async (position, options) => {
    stop()
    const { signal } = (run = new AbortController())
    function show(soFar: Ranking | undefined, spent: number | null): Ranking | undefined {
      if (signal.aborted) return undefined
      progress.value = spent
      return (ranking.value = soFar)
    }

    hasFailed.value = false
    show(undefined, 0)
    try {
      const onProgress = (soFar: Ranking, spent = 0): void => void show(soFar, spent)
      return show(await rankMoves(adviser, position, { ...options, signal, onProgress }), null)
    } catch (error) {
      if (signal.aborted) return undefined
      console.error(error)
      hasFailed.value = true
      return show(undefined, null)
    }
  }

  onScopeDispose(stop)
  return { ranking, progress, hasFailed, analyse, stop }
}
