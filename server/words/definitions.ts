import type { Language } from '../../engine/choices'
import type { Definition } from '../../engine/room/events'
import { findEntry, readSense, type Entry, type PartOfSpeech } from './wordnet'

const MAX_DEFINITIONS = 5

/** The lemmatizer takes "hoping" for a form of "hop", but a stem that short would have doubled its consonant. */
function withSilentE(word: string, lemma: string): string {
  const isShortStem = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(lemma)
  return isShortStem && ['ing', 'ed', 'er', 'est'].some((ending) => word === lemma + ending) ? `${lemma}e` : lemma
}

/** The word itself and, where it is an inflected form, the words that it comes from: commonest first. */
async function entriesFor(word: string): Promise<Entry[]> {
  const { default: lemmatize } = await import('wink-lemmatizer')
  const lemmas: [PartOfSpeech, string][] = [
    ['noun', lemmatize.noun(word)],
    ['verb', withSilentE(word, lemmatize.verb(word))],
    ['adjective', withSilentE(word, lemmatize.adjective(word))],
    ['adverb', word],
  ]
  const entries = await Promise.all(
    lemmas.flatMap(([partOfSpeech, lemma]) => [...new Set([word, lemma])].map((form) => findEntry(form, partOfSpeech))),
  )
  return entries.filter((entry) => entry !== undefined).sort((a, b) => b.attestedSenses - a.attestedSenses)
}

/** A word's meanings, or none if it is unknown. WordNet has only English. */
export async function define(word: string, language: Language): Promise<Definition[]> {
  if (language !== 'en') return []
  const entries = await entriesFor(word.trim().toLowerCase().replace(/\s+/g, '_'))
  const senses = await Promise.all(
    entries.flatMap((entry) =>
      entry.offsets
        .slice(0, MAX_DEFINITIONS)
        .map(async (offset, rank) => ({ ...(await readSense(entry, offset)), rank })),
    ),
  )
  // The view shows only the first two, so every entry's main sense comes before any entry's second.
  return senses
    .sort((a, b) => Number(a.isProper) - Number(b.isProper) || a.rank - b.rank)
    .filter((sense, index) => index === senses.findIndex(({ definition }) => definition === sense.definition))
    .slice(0, MAX_DEFINITIONS)
    .map(({ partOfSpeech, definition, example }) => ({ partOfSpeech, definition, example }))
}
