import type { Language } from '../../core/languages/languages'
import type { WordMeaning } from '../../core/protocol/serverFrames'
import { glossesOf } from '../../engine/words/glosses'
import { findEntry, readSense, type WordNetEntry, type PartOfSpeech } from './wordnet'

const MAX_DEFINITIONS = 5
/** Of each entry: enough to leave some when the names among them are dropped. */
const MAX_SENSES_READ = 10

/** The lemmatizer takes "hoping" for a form of "hop", but a stem that short would have doubled its consonant. */
function withSilentE(word: string, lemma: string): string {
  const isShortStem = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(lemma)
  return isShortStem && ['ing', 'ed', 'er', 'est'].some((ending) => word === lemma + ending) ? `${lemma}e` : lemma
}

/** The word itself and, where it is an inflected form, the words that it comes from: commonest first. */
async function entriesFor(word: string): Promise<WordNetEntry[]> {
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

function nounGlossesOf(word: string): WordMeaning[] {
  return glossesOf(word, 'en').filter(({ partOfSpeech }) => partOfSpeech === 'noun')
}

/** An entry's meanings, without those that are names or abbreviations. */
async function commonSensesOf(entry: WordNetEntry): Promise<WordMeaning[]> {
  const { lemma, partOfSpeech, offsets } = entry
  // WordNet writes most abbreviations with capitals, but not those of units: "in", "kg", "mph".
  if (partOfSpeech === 'noun' && /^(..?|[^aeiouwy]+)$/.test(lemma)) return nounGlossesOf(lemma)
  const senses = await Promise.all(offsets.slice(0, MAX_SENSES_READ).map((offset) => readSense(entry, offset)))
  return senses.filter(({ isProper }) => !isProper)
}

async function fromWordNet(word: string): Promise<WordMeaning[]> {
  const entries = await entriesFor(word.trim().toLowerCase().replace(/\s+/g, '_'))
  const byEntry = await Promise.all(entries.map(commonSensesOf))
  const senses = byEntry.flatMap((ofEntry) => ofEntry.map((sense, rank) => ({ ...sense, rank })))
  // The chat shows only the first two, so every entry's main sense comes before any entry's second.
  return senses
    .sort((a, b) => a.rank - b.rank)
    .filter((sense, index) => index === senses.findIndex(({ definition }) => definition === sense.definition))
    .slice(0, MAX_DEFINITIONS)
    .map(({ partOfSpeech, definition, example }) => ({ partOfSpeech, definition, example }))
}

/** A word's meanings, or none if it is unknown. Beyond our own glosses there is only WordNet, which is in English. */
export async function define(word: string, language: Language): Promise<WordMeaning[]> {
  const glosses = glossesOf(word, language)
  if (glosses.length > 0 || language !== 'en') return glosses
  const meanings = await fromWordNet(word)
  return meanings.length > 0 ? meanings : nounGlossesOf(word.trim().replace(/(?<=..)s$/i, ''))
}
