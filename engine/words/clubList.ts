import type { TileSet } from '../../core/languages/tileSets'
import { EVERYDAY, NOT_A_WORD, OFFENSIVE, ORDINARY, type Mark } from './graph'
import { createLexicon, type Lexicon } from './lexicon'
import { entriesOf } from './listEntries'
import { refuseIfTooLarge, WordListError } from './listFaults'
import { offensiveTest } from './offensive'
import { spellingOf } from './spelling'

/** With fewer of our everyday words than this the easy levels would have little to play, so they get the whole list. */
const FEWEST_EVERYDAY_WORDS = 2000
const LINES_NAMED = 3
const MAX_NAMED_LENGTH = 24

function shortened(line: string): string {
  const characters = [...line.slice(0, 4 * MAX_NAMED_LENGTH).replace(/[\s\p{Cc}]+/gu, ' ')]
  return characters.slice(0, MAX_NAMED_LENGTH).join('') + (characters.length > MAX_NAMED_LENGTH ? '…' : '')
}

/**
 * A club's own words, from the text of its list. `basis` is our list in the same language, which tells which column
 * holds the words, which are everyday ones and which the computer must not play. Where we have none, it is the tiles.
 * Throws a `WordListError`.
 */
export function lexiconFromList(text: string, name: string, basis: Lexicon | TileSet): Lexicon {
  refuseIfTooLarge(text.length, name)
  const ours = 'graph' in basis ? basis : createLexicon([], basis)
  const { tileSet, language } = ours
  const isOffensive = offensiveTest({ ...tileSet, language: language ?? tileSet.language })
  let everydayWords = 0
  let playable = 0
  function markOf(spelling: string): Mark {
    playable++
    const mark = ours.markOf(spelling)
    if (mark === EVERYDAY) everydayWords++
    return mark !== NOT_A_WORD ? mark : isOffensive(spelling) ? OFFENSIVE : ORDINARY
  }
  const { words, headings, lineAt } = entriesOf(text, name, (word) => ours.has(spellingOf(word, tileSet)))
  const lexicon = createLexicon(words, tileSet, name, markOf)
  const { marks } = lexicon.graph
  if (everydayWords < FEWEST_EVERYDAY_WORDS) marks.set(marks.map((mark) => (mark === ORDINARY ? EVERYDAY : mark)))
  if (playable === 0) {
    throw new WordListError(
      'noWords',
      `The word list ${name} has no words that these tiles can spell. Put a word on each line.`,
    )
  }

  const linesLeftOut = words.length - playable
  const firstLeftOut: string[] = []
  for (let at = 0; firstLeftOut.length < Math.min(linesLeftOut, LINES_NAMED); at++) {
    if (!lexicon.has(spellingOf(words[at]!, tileSet))) firstLeftOut.push(shortened(lineAt(at)))
  }
  if (linesLeftOut - headings > playable) {
    throw new WordListError(
      'mostlyUnplayable',
      `In the word list ${name}, ${linesLeftOut} of ${words.length} lines give no word that these tiles can spell, ` +
        `such as "${firstLeftOut.at(-1)}". Put a word on each line, or head the column of words "Word".`,
    )
  }
  return { ...lexicon, language, leftOut: linesLeftOut ? { linesLeftOut, firstLeftOut } : undefined }
}
