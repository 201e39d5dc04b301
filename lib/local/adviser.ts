import { TILE_SETS } from '../../core/languages/languages'
import type { Adviser, Suggestion } from '../../core/game/adviser'
import { createEngine, type Engine } from './engine'
import { listNameOf } from './files'
import { readAdviserOptions, type AdviserOptions, type Vocabulary } from './options'

export type LocalAdviser = Required<Omit<Adviser<Suggestion>, 'analyse'>>

/** An adviser with a worker of its own. */
export interface StandaloneAdviser extends LocalAdviser {
  /** Ends the worker. Questions that are unanswered reject, and so do later ones. */
  dispose(): void
}

const DISPOSED = 'the adviser was disposed of.'

/** A view's tiles may be Vue's proxies, which cannot be cloned for a worker. */
const asText = (value: unknown): string => JSON.stringify(value ?? null)

export function adviserOn(ask: Engine['callWithWords'], vocabulary: Vocabulary): LocalAdviser {
  return {
    wordList: listNameOf(vocabulary),
    tileValues: TILE_SETS[vocabulary.language].values,
    hasWord: async (word) => ask('hasWord', word),
    bestMoves: async (position, count) => ask('bestMoves', asText(position), count),
    assess: async (position, move) => ask('assess', asText(position), asText(move)),
  }
}

/**
 * Downloads nothing until it is first asked. If the download fails, that question is rejected and the next tries again.
 * Throws for bad options, naming the field.
 */
export function createAdviser(options: AdviserOptions): StandaloneAdviser {
  const vocabulary = readAdviserOptions(options)
  const engine = createEngine(() => vocabulary)
  let isDisposed = false
  const ask: Engine['callWithWords'] = (method, ...args) =>
    isDisposed ? Promise.reject(new Error(`Wordify: ${DISPOSED}`)) : engine.callWithWords(method, ...args)

  return {
    ...adviserOn(ask, vocabulary),
    dispose() {
      isDisposed = true
      engine.stop(DISPOSED)
    },
  }
}
