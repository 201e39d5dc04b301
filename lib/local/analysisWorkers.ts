import type { Analysis, Effort } from '../../core/game/adviser'
import type { WordSource } from './files'
import { shareRollouts } from './sharedRollouts'
import type { AnalysisRequest } from './worker/api'
import { createWorkerPool, type Caller, type PoolOptions, type WorkerPool } from './workerPool'

/** Workers that only analyse, so that neither a game nor the adviser's instant answers wait for them. */
export interface AnalysisWorkers {
  analyse(request: AnalysisRequest, caller: Caller): Promise<Analysis>
  /** Ends every worker, and rejects the questions that are unanswered with this reason. */
  stop(reason: string): void
}

const MAX_QUICK_WORKERS = 3

/**
 * Quick analyses share a few workers, and leave a core for the page. Deep ones run one at a time, which bounds their
 * memory, and on a device with several cores the quick workers take some of their deals.
 */
export function createAnalysisWorkers(words: WordSource): AnalysisWorkers {
  const cores = globalThis.navigator?.hardwareConcurrency ?? 1
  const size = Math.min(Math.max(cores - 1, 1), MAX_QUICK_WORKERS)
  const share: PoolOptions['share'] = (rollouts, asked) => shareRollouts(rollouts, asked, quick)
  const quick = createWorkerPool(words, { size, reusesWorkers: true, share })
  const deep = createWorkerPool(words, { size: 1, reusesWorkers: false, share })
  const pools: Record<Effort, WorkerPool> = { quick, deep }
  return {
    analyse(request, caller) {
      const isShared = request.effort === 'deep' && cores > 1
      return pools[request.effort].run((engine) => engine.callWithWords('analyse', request, isShared), caller)
    },
    stop: (reason) => Object.values(pools).forEach((pool) => pool.stop(reason)),
  }
}
