import * as v from 'valibot'
import { checked, onlyFields, orElse } from '../../core/game/schema'
import type { Language } from '../../core/languages/languages'
import { readGameTiles, type TileSetInput } from '../../core/languages/tileSetSchema'
import { languageSchema } from '../../engine/game/language'
import { lexiconFromList } from '../../engine/words/clubList'
import { lexiconFromBytes, type Lexicon } from '../../engine/words/lexicon'
import { missingList, tilesAndWordsOf } from '../../engine/words/tilesAndWords'

export interface WordsOptions {
  /** The text of a club's list, a word on each line, in place of ours. */
  list?: string | null
  /** What to call that list. */
  name?: string | null
}

export interface TileSetWordsOptions extends WordsOptions {
  tileSet?: TileSetInput | null
  /** With a `tileSet`, it is needed only to use our words. */
  language?: Language | null
}

const listEntries = {
  list: v.nullish(v.string('must be the text of a word list')),
  name: orElse(v.string(), 'Club'),
}
const listSchema = v.strictObject(listEntries, 'takes only { list, name }')
const optionsSchema = onlyFields({
  ...listEntries,
  language: orElse(languageSchema, null),
  tileSet: v.optional(v.unknown()),
})

const loaded: Partial<Record<Language, Lexicon>> = {}

/** Each list is built into a module, as an import is the one thing that Node, workers and bundlers all can follow. */
async function ourWords(language: Language): Promise<Lexicon> {
  const file: { default: string } = await import(`../../.cache/words/${language}.bin?inline`)
  const base64 = file.default.slice(file.default.indexOf(',') + 1)
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  return lexiconFromBytes(bytes, language)
}

/** The words of a language, or for a set of tiles. Ours are read once, however often they are asked for. */
export function loadWords(options: TileSetWordsOptions): Promise<Lexicon>
export function loadWords(language: Language, options?: WordsOptions | null): Promise<Lexicon>
export async function loadWords(first: Language | TileSetWordsOptions, second?: WordsOptions | null): Promise<Lexicon> {
  const { list, name, ...given } =
    first && typeof first === 'object'
      ? checked('options', optionsSchema, first)
      : {
          language: checked('language', languageSchema, first),
          tileSet: null,
          ...checked('options', listSchema, second ?? {}),
        }
  const { tileSet, language } = tilesAndWordsOf(readGameTiles(given.language, given.tileSet), !!given.language)
  const usual = language && (loaded[language] ??= await ourWords(language))
  const ours = usual && (usual.tileSet === tileSet ? usual : { ...usual, tileSet })
  if (typeof list === 'string') return lexiconFromList(list, name, ours ?? tileSet)
  if (!ours) throw missingList('options.list')
  return ours
}
