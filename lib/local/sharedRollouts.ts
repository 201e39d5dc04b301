import type { RolloutOutcomes, Rollouts } from '../../engine/computer/rollout'
import type { Engine } from './engine'
import type { WorkerPool } from './workerPool'

/** With several parts for each worker, a slow one takes fewer and the rest do not wait long for it. */
const PARTS_PER_WORKER = 3

/**
 * Splits the deals between the worker that `asked` and any of the `helpers` that come free in time. The outcomes keep
 * the order of the deals, so the answer does not depend on who took which.
 */
export async function shareRollouts(rollouts: Rollouts, asked: Engine, helpers: WorkerPool): Promise<RolloutOutcomes> {
  const waiting = [...rollouts.deals]
  const partSize = Math.ceil(waiting.length / (PARTS_PER_WORKER * (helpers.size + 1)))
  const parts: Promise<RolloutOutcomes>[] = []

  async function takeParts(engine: Engine): Promise<void> {
    while (waiting.length) {
      const part = engine.call('rollOut', { ...rollouts, deals: waiting.splice(0, partSize) })
      parts.push(part)
      await part
    }
  }

  async function help(engine: Engine): Promise<void> {
    if (!waiting.length) return
    await engine.loadWords()
    await takeParts(engine)
  }

  // A helper that cannot start takes no part. One that fails later fails its part, which is awaited below.
  for (let count = 0; count < helpers.size; count++) helpers.run(help).catch(() => {})
  try {
    await takeParts(asked)
  } finally {
    // If the analysis was stopped, the helpers take no more.
    waiting.length = 0
  }
  return (await Promise.all(parts)).flat()
}
