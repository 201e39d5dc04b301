import { setResponseHeader } from 'h3'
import type { WordMeanings } from '../../core/game/meanings'
import { isPlayable } from '../../engine/rules/spelling'
import { defineApiHandler, readQuery } from '../host/http'
import { MeaningsQuerySchema } from '../host/requests'
import { lexiconFor } from '../host/services'
import { define } from '../words/definitions'

export default defineApiHandler(async (event): Promise<WordMeanings> => {
  const { language, word } = readQuery(event, MeaningsQuerySchema)
  const [lexicon, meanings] = await Promise.all([lexiconFor(language), define(word, language)])
  setResponseHeader(event, 'cache-control', 'max-age=3600')
  return { playable: isPlayable(word, lexicon), meanings }
})
