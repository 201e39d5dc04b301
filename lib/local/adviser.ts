import type { Adviser, Suggestion } from '../../core/game/adviser'
import type { WordListSize } from '../../core/game/wordListSize'
import { createAnalysisWorkers, type AnalysisWorkers } from './analysisWorkers'
import { createEngine, type Engine } from './engine'
import { createWordSource, listNameOf } from './files'
import { readAdviserOptions, readAnalysisOptions, type AdviserOptions, type Vocabulary } from './options'

export type LocalAdviser = Required<Adviser<Suggestion>>

/** An adviser with workers of its own. */
export interface StandaloneAdviser extends LocalAdviser {
  /** Loads the list. For one that cannot be used, the error's `code` is a `WordListFault`. */
  wordListSize(): Promise<WordListSize>
  /** Ends the workers. Questions that are unanswered reject, and so do later ones. */
  dispose(): void
}

const DISPOSED = 'the adviser was disposed of.'

/** JSON would write these as `null`, which means absent. */
function refuseNotANumber(field: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isFinite(value)) return value
  throw new RangeError(`Wordify: ${field} must be a number, not ${value}.`)
}

/** A view's tiles may be Vue's proxies, which cannot be cloned for a worker. */
const asText = (value: unknown): string => JSON.stringify(value ?? null, refuseNotANumber)

export function adviserOn(
  ask: Engine['callWithWords'],
  analyse: AnalysisWorkers['analyse'],
  vocabulary: Vocabulary,
): LocalAdviser {
  return {
    wordList: listNameOf(vocabulary),
    tileValues: vocabulary.tileSet.values,
    tileSet: vocabulary.tileSet,
    hasWord: async (word) => ask('hasWord', word),
    bestMoves: async (position, count) => ask('bestMoves', asText(position), count),
    assess: async (position, move) => ask('assess', asText(position), asText(move)),
    findWords: async (query) => ask('findWords', asText(query)),
    searchWords: async (query, count) => ask('searchWords', asText(query), count),
    describeWord: async (word) => ask('describeWord', word),
    async analyse(position, options) {
      const { effort, including, ...caller } = readAnalysisOptions(options)
      const isWatched = !!caller.onProgress
      return analyse({ position: asText(position), including: asText(including), effort, isWatched }, caller)
    },
  }
}

/**
 * Downloads nothing until it is first asked. If the download fails, that question is rejected and the next tries again.
 * Throws for bad options, naming the field.
 */
export function createAdviser(options: AdviserOptions): StandaloneAdviser {
  const vocabulary = readAdviserOptions(options)
  const words = createWordSource(() => vocabulary)
  const engine = createEngine(words)
  const analysisWorkers = createAnalysisWorkers(words)
  let isDisposed = false
  const refuse = (): Promise<never> => Promise.reject(new Error(`Wordify: ${DISPOSED}`))
  const ask: Engine['callWithWords'] = (method, ...args) =>
    isDisposed ? refuse() : engine.callWithWords(method, ...args)
  const analyse: AnalysisWorkers['analyse'] = (request, caller) =>
    isDisposed ? refuse() : analysisWorkers.analyse(request, caller)

  return {
    ...adviserOn(ask, analyse, vocabulary),
    wordListSize: async () => ask('wordListSize'),
    dispose() {
      isDisposed = true
      engine.stop(DISPOSED)
      analysisWorkers.stop(DISPOSED)
    },
  }
}
