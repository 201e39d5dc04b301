import { TILE_SETS } from '../../core/languages/languages'
import type { Adviser, Suggestion } from '../../core/game/adviser'
import { createEngine, type Engine } from './engine'
import { listNameOf } from './files'
import { readAdviserOptions, type AdviserOptions, type Vocabulary } from './options'

export type LocalAdviser = Required<Adviser<Suggestion>>

/** A view's tiles may be Vue's proxies, which cannot be cloned for a worker. */
const asText = (value: unknown): string => JSON.stringify(value ?? null)

export function adviserOn(engine: Engine, vocabulary: Vocabulary): LocalAdviser {
  const ask: Engine['call'] = (method, ...args) => engine.loadWords().then(() => engine.call(method, ...args))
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
export function createAdviser(options: AdviserOptions): LocalAdviser {
  const vocabulary = readAdviserOptions(options)
  const engine = createEngine(() => vocabulary)
  return adviserOn(engine, vocabulary)
}
