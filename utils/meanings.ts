import type { Define, Language, WordMeanings } from 'wordify-ui/core'
import type { LocalTable } from 'wordify-ui/local'

/** How many milliseconds a game on this device waits for the server, before it answers alone. */
const LOCAL_WAIT = 2000

function fetchMeanings(language: Language, word: string, timeout?: number): Promise<WordMeanings> {
  return $fetch<WordMeanings>('/api/meanings', { query: { language, word }, retry: false, timeout })
}

export function serverMeanings(language: Language): Define {
  return (word) => fetchMeanings(language, word)
}

/** The game's own list judges the word. Without the server, the only meanings are the adviser's. */
export function localMeanings({ adviser, tileSet }: LocalTable): Define {
  const language = languageOfTiles(tileSet)
  return async (word) => {
    const [playable, { meanings }] = await Promise.all([
      adviser.hasWord(word),
      fetchMeanings(language, word, LOCAL_WAIT).catch(() => adviser.describeWord(word)),
    ])
    return { playable, meanings }
  }
}
