import type { Analysis, AnalysisOptions, Effort } from '../../core/game/adviser'
import { createEngine, type Engine } from './engine'
import type { WordSource } from './files'
import type { AnalysisRequest, ProgressApi } from './worker/api'

type Caller = Pick<AnalysisOptions, 'signal' | 'onProgress'>

/** Workers that only analyse, so that neither a game nor the adviser's instant answers wait for them. */
export interface Analysts {
  analyse(request: AnalysisRequest, caller: Caller): Promise<Analysis>
  /** Ends every worker, and rejects the questions that are unanswered with this reason. */
  stop(reason: string): void
}

interface Job extends Caller {
  request: AnalysisRequest
  resolve(analysis: Analysis): void
  reject(reason: unknown): void
}

interface Analyst {
  engine: Engine
  job?: Job
  idleTimer?: ReturnType<typeof setTimeout>
}

interface PoolOptions {
  size: number
  /** If not, each question has a new worker, and its memory is freed with the answer. */
  reusesWorkers: boolean
}

const MAX_QUICK_WORKERS = 3
const IDLE_MS = 30_000

/** Up to `size` workers, each on one question. A search cannot be interrupted, so to cancel one is to end its worker. */
function createPool(words: WordSource, { size, reusesWorkers }: PoolOptions): Analysts {
  const analysts = Array.from({ length: size }, createAnalyst)
  /** Questions that share a signal are one caller's. Callers take turns, so a hint does not wait for a whole review. */
  const waiting = new Map<Caller['signal'], Job[]>()

  function createAnalyst(): Analyst {
    const page: ProgressApi = {
      progress(analysis, spent) {
        try {
          analyst.job?.onProgress?.(analysis, spent)
        } catch (error) {
          cancel((job) => job === analyst.job, error)
        }
      },
    }
    const analyst: Analyst = { engine: createEngine(words, () => page) }
    return analyst
  }

  function dismiss(analyst: Analyst): void {
    clearTimeout(analyst.idleTimer)
    analyst.engine.stop('the analysis was stopped.')
    analyst.job = undefined
  }

  async function run(analyst: Analyst, job: Job): Promise<void> {
    clearTimeout(analyst.idleTimer)
    analyst.job = job
    try {
      job.resolve(await analyst.engine.callWithWords('analyse', job.request))
    } catch (error) {
      job.reject(error)
    }
    if (analyst.job !== job) return
    analyst.job = undefined
    if (reusesWorkers) analyst.idleTimer = setTimeout(() => dismiss(analyst), IDLE_MS)
    else dismiss(analyst)
    shareOut()
  }

  function shareOut(): void {
    for (const [signal, jobs] of waiting) {
      const free = analysts.find(({ job }) => !job)
      if (!free) return
      const job = jobs.shift()!
      waiting.delete(signal)
      if (jobs.length) waiting.set(signal, jobs)
      void run(free, job)
    }
  }

  /** Waiting questions go by the caller, so `isMeant` must say the same of all those that share a signal. */
  function cancel(isMeant: (job: Job) => boolean, reason: unknown): void {
    for (const [signal, jobs] of waiting) {
      if (!jobs.every(isMeant)) continue
      waiting.delete(signal)
      for (const job of jobs) job.reject(reason)
    }
    for (const analyst of analysts) {
      if (!analyst.job || !isMeant(analyst.job)) continue
      analyst.job.reject(reason)
      dismiss(analyst)
    }
    shareOut()
  }

  return {
    async analyse(request, { signal, onProgress }) {
      signal?.throwIfAborted()
      const abort = (): void => cancel((job) => job.signal === signal, signal!.reason)
      signal?.addEventListener('abort', abort)
      return new Promise<Analysis>((resolve, reject) => {
        waiting.set(signal, [...(waiting.get(signal) ?? []), { request, signal, onProgress, resolve, reject }])
        shareOut()
      }).finally(() => signal?.removeEventListener('abort', abort))
    },
    stop(reason) {
      cancel(() => true, new Error(`Wordify: ${reason}`))
      analysts.forEach(dismiss)
    },
  }
}

/** Deep analyses run one at a time, which bounds their memory. Quick ones share a few workers, and leave a core for the page. */
export function createAnalysts(words: WordSource): Analysts {
  const cores = globalThis.navigator?.hardwareConcurrency ?? 1
  const pools: Record<Effort, Analysts> = {
    quick: createPool(words, { size: Math.min(Math.max(cores - 1, 1), MAX_QUICK_WORKERS), reusesWorkers: true }),
    deep: createPool(words, { size: 1, reusesWorkers: false }),
  }
  return {
    analyse: (request, caller) => pools[request.effort].analyse(request, caller),
    stop: (reason) => Object.values(pools).forEach((pool) => pool.stop(reason)),
  }
}
