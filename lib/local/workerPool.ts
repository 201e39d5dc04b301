import type { AnalysisOptions } from '../../core/game/adviser'
import type { RolloutOutcomes, Rollouts } from '../../engine/computer/rollout'
import { createEngine, type Engine } from './engine'
import type { WordSource } from './files'
import type { AnalysisPageApi } from './worker/api'

export type Caller = Pick<AnalysisOptions, 'signal' | 'onProgress'>

export interface WorkerPool {
  readonly size: number
  /** Gives `work` a worker to itself, once one is free. */
  run<Result>(work: (engine: Engine) => Promise<Result>, caller?: Caller): Promise<Result>
  /** Ends every worker, and rejects the jobs that are unfinished with this reason. */
  stop(reason: string): void
}

interface Job extends Caller {
  /** Does the work, and gives the caller its result. */
  work(engine: Engine): Promise<void>
  reject(reason: unknown): void
}

interface PoolWorker {
  engine: Engine
  job?: Job
  idleTimer?: ReturnType<typeof setTimeout>
}

export interface PoolOptions {
  size: number
  /** If not, each job has a new worker, and its memory is freed with the answer. */
  reusesWorkers: boolean
  /** Gets done the rollouts that one of its workers hands over. */
  share(rollouts: Rollouts, asked: Engine): Promise<RolloutOutcomes>
}

const IDLE_MS = 30_000

/** Up to `size` workers, each on one job. A search cannot be interrupted, so to cancel one is to end its worker. */
export function createWorkerPool(words: WordSource, { size, reusesWorkers, share }: PoolOptions): WorkerPool {
  const workers = Array.from({ length: size }, createWorker)
  /** Jobs that share a signal are one caller's. Callers take turns, so a hint does not wait for a whole review. */
  const waiting = new Map<Caller['signal'], Job[]>()

  function createWorker(): PoolWorker {
    const page: AnalysisPageApi = {
      progress(analysis, spent) {
        try {
          worker.job?.onProgress?.(analysis, spent)
        } catch (error) {
          cancel((job) => job === worker.job, error)
        }
      },
      share: (rollouts) => share(rollouts, worker.engine),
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
    await job.work(worker.engine).catch(job.reject)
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

  /** Waiting jobs are grouped by their signal, so `shouldCancel` must say the same of all those in a group. */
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
    size,
    async run<Result>(work: (engine: Engine) => Promise<Result>, { signal, onProgress }: Caller = {}) {
      signal?.throwIfAborted()
      const abort = (): void => cancel((job) => job.signal === signal, signal!.reason)
      signal?.addEventListener('abort', abort)
      return new Promise<Result>((resolve, reject) => {
        const job: Job = { signal, onProgress, reject, work: async (engine) => resolve(await work(engine)) }
        waiting.set(signal, [...(waiting.get(signal) ?? []), job])
        assignJobs()
      }).finally(() => signal?.removeEventListener('abort', abort))
    },
    stop(reason) {
      cancel(() => true, new Error(`Wordify: ${reason}`))
      workers.forEach(stopWorker)
    },
  }
}
