import * as v from 'valibot'
import { checked, flagSchema, list, mapped, orElse, textSchema } from './schema'

export interface Meaning {
  partOfSpeech?: string | null
  definition: string
  example?: string | null
}

/** What a host's dictionary says of a word. `null` means absent. */
export interface WordMeanings {
  playable?: boolean | null
  meanings?: readonly Meaning[] | null
}

/** A host's dictionary. It is given a word in capitals, and answers `null` or no meanings for one that it lacks. */
export type Define = (word: string) => Promise<WordMeanings | null> | WordMeanings | null

export interface CheckedMeanings {
  playable: boolean | null
  meanings: readonly Meaning[]
}

const MAX_MEANINGS = 1000
const MAX_MEANINGS_SHOWN = 5

const meaningSchema = v.object({ partOfSpeech: textSchema, definition: v.nullable(textSchema), example: textSchema })

const answerSchema = v.pipe(
  v.custom<unknown>((answer) => !Array.isArray(answer), 'must be an object with meanings, not an array'),
  v.object({
    playable: orElse(flagSchema, null),
    meanings: mapped(orElse(list(meaningSchema, MAX_MEANINGS), []), (meanings) =>
      meanings.flatMap(({ definition, ...rest }) => (definition ? { ...rest, definition } : [])),
    ),
  }),
)

/** Throws an error that names the field. */
export function readMeanings(answer: unknown): CheckedMeanings {
  const { playable, meanings } = checked('the answer of define', answerSchema, answer ?? {})
  return { playable, meanings: meanings.slice(0, MAX_MEANINGS_SHOWN) }
}

/** Throws an error that names the field. */
export function readDefine({ define }: { define?: Define | null }): Define | null {
  checked('options.define', v.nullish(v.function()), define)
  return define ?? null
}
