import type { Analysis, AnalysisOptions, Effort } from '../../core/game/adviser'
import { createEngine, type Engine } from './engine'
import type { WordSource } from './files'
import type { AnalysisRequest, ProgressApi } from './worker/api'

type Caller = Pick<AnalysisOptions, 'signal' | 'onProgress'>

/** Workers that only analyse, so that neither a game nor the adviser's instant answers wait for them. */
export interface AnalysisWorkers {
  analyse(request: AnalysisRequest, caller: Caller): Promise<Analysis>
  /** Ends every worker, and rejects the questions that are unanswered with this reason. */
  stop(reason: string): void
}

interface Job extends Caller {
  request: AnalysisRequest
  resolve(analysis: Analysis): void
  reject(reason: unknown): void
}

interface PoolWorker {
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
function createPool(words: WordSource, { size, reusesWorkers }: PoolOptions): AnalysisWorkers {
  const workers = Array.from({ length: size }, createWorker)
  /** Questions that share a signal are one caller's. Callers take turns, so a hint does not wait for a whole review. */
  const waiting = new Map<Caller['signal'], Job[]>()

  function createWorker(): PoolWorker {
    const page: ProgressApi = {
      progress(analysis, spent) {
        try {
          worker.job?.onProgress?.(analysis, spent)
        } catch (error) {
          cancel((job) => job === worker.job, error)
        }
      },
    }
    const worker: PoolWorker = { engine: createEngine(words, () => page) }
    return worker
  }

  function stopWorker(worker: PoolWorker): void {
    clearTimeout(worker.idleTimer)
    worker.engine.stop('the analysis was stopped.')
    worker.job = undefined
  }

  async function run(worker: PoolWorker, job: Job): Promise<void> {
    clearTimeout(worker.idleTimer)
    worker.job = job
    try {
      job.resolve(await worker.engine.callWithWords('analyse', job.request))
    } catch (error) {
      job.reject(error)
    }
    if (worker.job !== job) return
    worker.job = undefined
    if (reusesWorkers) worker.idleTimer = setTimeout(() => stopWorker(worker), IDLE_MS)
    else stopWorker(worker)
    assignJobs()
  }

  function assignJobs(): void {
    for (const [signal, jobs] of waiting) {
      const free = workers.find(({ job }) => !job)
      if (!free) return
      const job = jobs.shift()!
      waiting.delete(signal)
      if (jobs.length) waiting.set(signal, jobs)
      void run(free, job)
    }
  }

  /** Waiting questions are grouped by their signal, so `shouldCancel` must say the same of all those in a group. */
  function cancel(shouldCancel: (job: Job) => boolean, reason: unknown): void {
    for (const [signal, jobs] of waiting) {
      if (!jobs.every(shouldCancel)) continue
      waiting.delete(signal)
      for (const job of jobs) job.reject(reason)
    }
    for (const worker of workers) {
      if (!worker.job || !shouldCancel(worker.job)) continue
      worker.job.reject(reason)
      stopWorker(worker)
    }
    assignJobs()
  }

  return {
    async analyse(request, { signal, onProgress }) {
      signal?.throwIfAborted()
      const abort = (): void => cancel((job) => job.signal === signal, signal!.reason)
      signal?.addEventListener('abort', abort)
      return new Promise<Analysis>((resolve, reject) => {
        waiting.set(signal, [...(waiting.get(signal) ?? []), { request, signal, onProgress, resolve, reject }])
        assignJobs()
      }).finally(() => signal?.removeEventListener('abort', abort))
    },
    stop(reason) {
      cancel(() => true, new Error(`Wordify: ${reason}`))
      workers.forEach(stopWorker)
    },
  }
}

/** Deep analyses run one at a time, which bounds their memory. Quick ones share a few workers, and leave a core for the page. */
export function createAnalysisWorkers(words: WordSource): AnalysisWorkers {
  const cores = globalThis.navigator?.hardwareConcurrency ?? 1
  const pools: Record<Effort, AnalysisWorkers> = {
    quick: createPool(words, { size: Math.min(Math.max(cores - 1, 1), MAX_QUICK_WORKERS), reusesWorkers: true }),
    deep: createPool(words, { size: 1, reusesWorkers: false }),
  }
  return {
    analyse: (request, caller) => pools[request.effort].analyse(request, caller),
    stop: (reason) => Object.values(pools).forEach((pool) => pool.stop(reason)),
  }
}
