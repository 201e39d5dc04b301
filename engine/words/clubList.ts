import { EVERYDAY, NOT_A_WORD, OFFENSIVE, ORDINARY, type Mark } from './graph'
import { createLexicon, type Lexicon } from './lexicon'
import { entriesOf, isFilled, type Entries } from './listLines'
import { offensiveTest } from './offensive'

/** Room for the largest tournament lists with their definitions. A caller can refuse a file by its size alone. */
export const MAX_LIST_BYTES = 32_000_000
export const MAX_LIST_WORDS = 1_000_000

/** With fewer of our everyday words than this the easy levels would have little to play, so they get the whole list. */
const FEWEST_EVERYDAY_WORDS = 2000

export type WordListFault =
  'tooLarge' | 'tooLong' | 'notPlainText' | 'encoding' | 'severalOnALine' | 'noWords' | 'mostlyUnplayable'

/** A list that cannot be used. Its message is for whoever supplied the list. */
export class WordListError extends Error {
  readonly code: WordListFault

  constructor(code: WordListFault, message: string) {
    super(message)
    this.code = code
  }
}

export function refuseIfTooLarge(bytes: number, name: string): void {
  if (bytes > MAX_LIST_BYTES) {
    throw new WordListError('tooLarge', `The word list ${name} is too large: the limit is ${MAX_LIST_BYTES / 1e6} MB.`)
  }
}

function entriesIn(text: string, name: string): Entries {
  if (/^\s*[<[{]/.test(text)) {
    throw new WordListError(
      'notPlainText',
      `The word list ${name} is a web page or JSON. It must be plain text, a word on each line.`,
    )
  }
  const lines: string[] = []
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (isFilled(line) && lines.push(line) > MAX_LIST_WORDS) {
      throw new WordListError('tooLong', `The word list ${name} is too long: the limit is ${MAX_LIST_WORDS} words.`)
    }
  }
  const entries = entriesOf(lines)
  if (lines[0]?.includes('\0') || entries.words.some((word) => /[\0\uFFFD]/.test(word))) {
    throw new WordListError('encoding', `The word list ${name} cannot be read. Save it as UTF-8 text.`)
  }
  if (entries.hasSeveralOnALine) {
    throw new WordListError(
      'severalOnALine',
      `The word list ${name} has several words on a line. Put a word on each line, or head the column of words "Word".`,
    )
  }
  return entries
}

/**
 * A club's own words, from the text of a list with one on each line. `ours` is our list in the same language, which
 * tells the computer which of them are everyday words and which it must not play. Throws a `WordListError`.
 */
export function lexiconFromList(text: string, name: string, ours: Lexicon): Lexicon {
  refuseIfTooLarge(text.length, name)
  const isOffensive = offensiveTest(ours.tileSet)
  let everydayWords = 0
  let playable = 0
  function markOf(spelling: string): Mark {
    playable++
    const mark = ours.markOf(spelling)
    if (mark === EVERYDAY) everydayWords++
    return mark !== NOT_A_WORD ? mark : isOffensive(spelling) ? OFFENSIVE : ORDINARY
  }
  const { words, headings } = entriesIn(text, name)
  const lexicon = createLexicon(words, ours.tileSet, name, markOf)
  const { marks } = lexicon.graph
  if (everydayWords < FEWEST_EVERYDAY_WORDS) marks.set(marks.map((mark) => (mark === ORDINARY ? EVERYDAY : mark)))
  if (lexicon.graph.targets.length === 0) {
    throw new WordListError(
      'noWords',
      `The word list ${name} has no words that these tiles can spell. Put a word on each line.`,
    )
  }
  const unplayable = words.length - playable
  if (unplayable > playable) {
    throw new WordListError(
      'mostlyUnplayable',
      `In the word list ${name}, ${unplayable} of ${words.length} lines give no word that these tiles can spell. ` +
        'Put a word on each line, or head the column of words "Word".',
    )
  }
  return { ...lexicon, linesLeftOut: headings + unplayable }
}
