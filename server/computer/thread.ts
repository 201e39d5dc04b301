import type { TurnMove } from '../../core/game/move'
import { Worker } from 'node:worker_threads'
import type { Level } from '../../engine/choices'
import type { SeatSituation } from '../../engine/computer/situation'
import type { Lexicon } from '../../engine/words/lexicon'
import type { ComputerReply, ComputerRequest } from './messages'

export type Think = (situation: SeatSituation, level: Level, lexicon: Lexicon) => Promise<TurnMove>

interface Waiting {
  resolve(choice: TurnMove): void
  reject(error: unknown): void
}

/** A thread answers in the order asked. If it fails, every unanswered request is rejected. */
function startThread(source: string, onFailure: () => void): Think {
  const worker = new Worker(source, { eval: true })
  const waiting = new Map<number, Waiting>()
  const lexiconsSent: Lexicon[] = []
  let lastId = 0

  worker.on('message', ({ id, choice }: ComputerReply) => {
    waiting.get(id)?.resolve(choice)
    waiting.delete(id)
    if (waiting.size === 0) worker.unref()
  })
  worker.on('error', (error) => {
    onFailure()
    for (const { reject } of waiting.values()) reject(error)
  })

  return (situation, level, lexicon) =>
    new Promise((resolve, reject) => {
      const { graph, tileSet, name } = lexicon
      const isNew = !lexiconsSent.includes(lexicon)
      if (isNew) lexiconsSent.push(lexicon)
      const words = isNew ? { graph, tileSet, name } : undefined
      const request: ComputerRequest = { id: ++lastId, situation, level, wordsId: lexiconsSent.indexOf(lexicon), words }
      worker.ref()
      worker.postMessage(request)
      waiting.set(request.id, { resolve, reject })
    })
}

/** Chooses the computer's moves on a thread that runs `source`, started on first use and again after a failure. */
export function createComputerThread(source: string): Think {
  let think: Think | undefined
  return (situation, level, lexicon) => {
    think ??= startThread(source, () => (think = undefined))
    return think(situation, level, lexicon)
  }
}
