import type { Lexicon } from '../../../engine/words/lexicon'
import { createLink, type Call, type Port } from '../link'
import { createAdviserApi } from './adviser'
import type { PageApi, ProgressApi, WorkerApi } from './api'
import { standingOf } from './standing'
import { createTableApi } from './table'
import { lexiconOf } from './words'

/** Answers the page at the other end of `port`. */
export function serve(port: Port): void {
  let loaded: Lexicon | undefined

  function lexicon(): Lexicon {
    if (!loaded) throw new Error('Wordify: the game was closed.')
    return loaded
  }

  const page: Call<PageApi & ProgressApi> = (method, ...args) => link.call(method, ...args)
  const link = createLink<PageApi & ProgressApi>(port, {
    load: async (files) => void (loaded = await lexiconOf(files)),
    standingOf,
    ...createTableApi(page, lexicon),
    ...createAdviserApi((analysis, spent) => void page('progress', analysis, spent), lexicon),
  } satisfies WorkerApi)
}
