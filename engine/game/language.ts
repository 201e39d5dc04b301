import * as v from 'valibot'
import { keyword, mapped, type Schema } from '../../core/game/schema'
import { LANGUAGES, type Language } from '../../core/languages/languages'

/** A language's code. It may name a region too, as `en-GB` does. */
export const languageSchema: Schema<Language> = v.pipe(
  mapped(v.string(), (tag): unknown => tag.split(/[-_]/)[0]),
  keyword(LANGUAGES),
)
