import { isCapitalised, isMisencoded, isNumber, isPhrase, most, wordAfterAlphagram, wordIn } from './listCells'
import { wordColumnOf, type IsOurs } from './listColumn'
import { WordListError } from './listFaults'
import { rowsOf, samplesOf, type Row } from './listRows'

/** What a club's list says, row by row. Comments and empty rows are not among them. */
export interface Entries {
  /** Empty for a row that gives none. */
  words: string[]
  /** How many rows of titles and headers stand at the top. */
  headings: number
  lineAt(row: number): string
}

const SAMPLE_ROWS = 200
const SPEAKS_OF_A_LIST = /\b(words?|(word)?list[ae]?|lexicon|dictionary|mots?|lexique|palabras?|diccionario)\b/i
const TOTAL = /^((grand |sub)?totals?|totaal|totalt|sum(me)?|gesamt|skupaj)\b/i

/** Several words, written as a sentence or all in capitals. */
const looksLikeTitle = (cell = ''): boolean =>
  isPhrase(cell) && (isCapitalised(cell) || (!/\p{Ll}/u.test(cell) && !wordAfterAlphagram(cell)))

/** With no header that names the words: the rows that look like titles where no entry does, or that label numbers. */
function countHeadings(rows: Row[], column: number): number {
  const numbered = [...(rows.at(-1) ?? []).keys()].filter((at) => most(rows.slice(1), (row) => isNumber(row[at])))
  const labelsNumbers = (row: Row): boolean => numbered.length > 0 && !numbered.some((at) => isNumber(row[at]))
  const first = rows.findIndex((row) => wordIn(row[column]) && !looksLikeTitle(row[column]) && !labelsNumbers(row))
  const isTitledEntry = (row: Row): boolean => looksLikeTitle(row[column]) && !SPEAKS_OF_A_LIST.test(row[column]!)
  return first < 0 || rows.slice(first, -1).some(isTitledEntry) ? 0 : first
}

/** Reads a plain list, a spreadsheet's rows or one of Zyzzyva's files. Throws a `WordListError`. */
export function entriesOf(file: string, name: string, isOurs: IsOurs): Entries {
  if (/^\s*[<[{]/.test(file)) {
    throw new WordListError(
      'notPlainText',
      `The word list ${name} is a web page or JSON. It must be plain text, a word on each line.`,
    )
  }
  const text = file.replace(/\r\n?/g, '\n').replace(/\p{Cf}/gu, '')
  const { delimiter, column, header } = wordColumnOf(samplesOf(text), isOurs, name)
  const rows = rowsOf(text, delimiter, name)
  const sample = rows.slice(0, SAMPLE_ROWS)
  const headings = header === undefined ? countHeadings(sample, column) : header + 1

  const misencoded = rows.find((row, at) => at >= headings && isMisencoded(row[column]))
  if (misencoded || text.slice(0, 2).includes('\0') || isMisencoded(rows[0]?.[0])) {
    const cell = (misencoded?.[column] ?? rows[0]?.[0] ?? '').slice(0, 30)
    const cause = /[\0\uFFFD]/.test(cell) ? 'is in another encoding' : 'is UTF-8 that was read as Windows-1252'
    throw new WordListError(
      'encoding',
      `The word list ${name} cannot be read: ${JSON.stringify(cell)} ${cause}. Save it as UTF-8 text, from the original.`,
    )
  }

  const titlesStandOut = !most(sample.slice(headings), (row) => looksLikeTitle(row[column]))
  const isSubtitle = (cell = ''): boolean => titlesStandOut && looksLikeTitle(cell) && SPEAKS_OF_A_LIST.test(cell)
  const words = rows.map((row, at) => (at < headings || isSubtitle(row[column]) ? '' : wordIn(row[column])))
  const last = rows.at(-1) ?? []
  if (last.some((cell) => TOTAL.test(cell)) && /\d/.test(last.join())) words[words.length - 1] = ''
  return { words, headings, lineAt: (at) => rows[at]!.filter(Boolean).join(' ') }
}
