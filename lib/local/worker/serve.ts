import { overviewOf } from '../../../engine/room/overview'
import { replay } from '../../../engine/room/roomState'
import type { Lexicon } from '../../../engine/words/lexicon'
import { createRpcChannel, type Call, type Port } from '../rpc'
import { createAdviserApi } from './adviser'
import type { AnalysisPageApi, PageApi, WorkerApi } from './api'
import { createGameApi } from './game'
import { lexiconOf } from './words'

/** Answers the page at the other end of `port`. */
export function serve(port: Port): void {
  let loaded: Lexicon | undefined

  function lexicon(): Lexicon {
    if (!loaded) throw new Error('Wordify: the game was closed.')
    return loaded
  }

  const page: Call<PageApi & AnalysisPageApi> = (method, ...args) => rpc.call(method, ...args)
  const rpc = createRpcChannel<PageApi & AnalysisPageApi>(port, {
    load: async (files) => void (loaded = await lexiconOf(files)),
    overviewOf: (events) => overviewOf(replay(events)),
    ...createGameApi(page, lexicon),
    ...createAdviserApi(page, lexicon),
  } satisfies WorkerApi)
}
