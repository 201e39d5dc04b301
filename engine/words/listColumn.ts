// Finds the column of a club's list that holds its words.
import { isAfter, isCapitalised, isPhrase, most, wordIn } from './listCells'
import { WordListError } from './listFaults'
import type { Row, Sample } from './listRows'

const MAX_TITLE_ROWS = 10
/** Fewer words than this may be in order by chance. */
const FEWEST_TO_TELL = 6
const COLUMN_NAME =
  /^((head)?words?|entry|term|mots?|entrée|terme|palabras?|entrada|término|wort|wörter|woord(en)?|paraul(a|es)|ord|besed[ae])$/iu

export interface WordColumn {
  delimiter: string
  column: number
  /** The row that names it, if one does. */
  header?: number
}

/** Whether our own list for the language has a word, however it is written. */
export type IsOurs = (word: string) => boolean

const filled = (row: Row): string[] => row.filter(Boolean)

/** A header has only titles above it. WORD alone on its line is an entry if the next line follows on from it. */
function namedColumn({ delimiter, rows }: Sample): WordColumn | undefined {
  const header = rows.slice(0, MAX_TITLE_ROWS).findIndex((row) => row.some((cell) => COLUMN_NAME.test(cell)))
  if (header < 0) return undefined
  const column = rows[header]!.findIndex((cell) => COLUMN_NAME.test(cell))
  const [name, next] = [rows[header]![column]!, rows[header + 1]?.[column]]
  const width = filled(rows[header]!).length
  const isTitle = ([first = '', ...others]: string[]): boolean =>
    others.length + 1 < width || !wordIn(first) || (isPhrase(first) && !/^\p{Ll}/u.test(first))
  const isEntry = width === 1 && next && isAfter(next, name) && isCapitalised(next) === isCapitalised(name)
  return !isEntry && rows.slice(0, header).map(filled).every(isTitle) ? { delimiter, column, header } : undefined
}

/** The columns in which most cells are a word. Only in a line's first cell may a definition follow it. */
function columnsOfWords(samples: Sample[]): (WordColumn & { words: string[] })[] {
  return samples.flatMap(({ delimiter, rows }, rank) => {
    const width = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1] ?? 0
    return Array.from({ length: Math.min(width, 100) }, (_, column) => ({
      delimiter,
      column,
      words: rows.map((row) => ((column ? isPhrase(row[column]) : rank > 0) ? '' : wordIn(row[column]))),
    })).filter(({ words }) => most(words, Boolean))
  })
}

/** Entries side by side fill one long line, or cell after cell, or run on in order. A word and its meaning do not. */
function hasSeveralOnALine(rows: Row[], isOurs: IsOurs): boolean {
  const words = rows.flatMap(
    (row) =>
      row
        .join(' ')
        .slice(0, 1000)
        .match(/\p{L}[\p{L}\p{M}'’·-]*/gu) ?? [],
  )
  if (words.length < Math.max(FEWEST_TO_TELL, 1.5 * rows.length) || new Set(words).size * 2 <= words.length)
    return false
  if (rows.length === 1) return words.every((word) => word.length > 1)
  const inOrder = words.slice(1).filter((word, at) => isAfter(word, words[at]!))
  return inOrder.length > 0.9 * (words.length - 1) || most(rows, (row) => new Set(row.filter(isOurs)).size >= 4)
}

/** The column that a header names, or the only one of words, or the one with most of ours. Throws a `WordListError`. */
export function wordColumnOf(samples: Sample[], isOurs: IsOurs, name: string): WordColumn {
  const named = samples.map(namedColumn).find(Boolean)
  if (named) return named
  const { delimiter, rows } = samples[0]!
  if (hasSeveralOnALine(rows, isOurs)) {
    throw new WordListError(
      'severalOnALine',
      `The word list ${name} has several words on a line. Put a word on each line, or head the column of words "Word".`,
    )
  }
  const columns = columnsOfWords(samples)
  if (columns.length < 2) return columns[0] ?? { delimiter, column: 0 }
  const counts = columns.map(({ words }) => new Set(words.filter(isOurs)).size)
  const best = Math.max(...counts)
  // A few hooks or parts of speech are words of ours by chance.
  if (best * 4 > rows.length) return columns[counts.indexOf(best)]!
  throw new WordListError(
    'needsHeader',
    `The word list ${name} has several columns that could be its words. Head the right one "Word".`,
  )
}
