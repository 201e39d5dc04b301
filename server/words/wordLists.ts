import { useStorage } from 'nitropack/runtime'
import type { Language } from '../../core/languages/languages'
import { lexiconFromBytes, type Lexicon } from '../../engine/words/lexicon'
import { loadOnce } from './loadOnce'

/** Our own list for a language, from the files that `modules/words.ts` builds into the server. */
export const loadLexicon = loadOnce(async (language: Language): Promise<Lexicon> => {
  const bytes = await useStorage('assets:words').getItemRaw<Uint8Array>(`${language}.bin`)
  if (!bytes) throw new Error(`The server was built without the words for "${language}".`)
  return lexiconFromBytes(bytes, language)
})
