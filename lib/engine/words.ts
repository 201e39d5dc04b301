import * as v from 'valibot'
import { checked, orElse } from '../../core/game/schema'
import type { Language } from '../../core/languages/languages'
import { languageSchema } from '../../engine/game/language'
import { lexiconFromList } from '../../engine/words/clubList'
import { lexiconFromBytes, type Lexicon } from '../../engine/words/lexicon'

export interface WordsOptions {
  /** The text of a club's list, a word on each line, in place of ours. */
  list?: string | null
  /** What to call that list. */
  name?: string | null
}

const optionsSchema = v.strictObject(
  {
    list: v.nullish(v.string('must be the text of a word list')),
    name: orElse(v.string(), 'Club'),
  },
  'takes only { list, name }',
)

const loaded: Partial<Record<Language, Lexicon>> = {}

/** Each list is built into a module, as an import is the one thing that Node, workers and bundlers all can follow. */
async function ourWords(language: Language): Promise<Lexicon> {
  const file: { default: string } = await import(`../../.cache/words/${language}.bin?inline`)
  const base64 = file.default.slice(file.default.indexOf(',') + 1)
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  return lexiconFromBytes(bytes, language)
}

/** The words of a language. Ours are read once, however often they are asked for. */
export async function loadWords(language: Language, options?: WordsOptions | null): Promise<Lexicon> {
  const code = checked('language', languageSchema, language)
  const { list, name } = checked('options', optionsSchema, options ?? {})
  const ours = (loaded[code] ??= await ourWords(code))
  return typeof list === 'string' ? lexiconFromList(list, name, ours) : ours
}
