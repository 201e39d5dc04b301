// Splits a club's list into rows and cells.
import type * as PapaParse from 'papaparse'
// @ts-expect-error The browser build has no types of its own. The other build needs Node's streams.
import browserBuild from 'papaparse/papaparse.min.js'
import { WordListError } from './listFaults'

const Papa: typeof PapaParse = browserBuild

const MAX_LIST_WORDS = 1_000_000
/** Enough to tell how a list is laid out. */
const SAMPLE_ROWS = 1000
const TAB = '\t'
const DELIMITERS = [TAB, ';', ',', '|']

export type Row = string[]

/** The start of a list, as one delimiter splits it. */
export interface Sample {
  delimiter: string
  rows: Row[]
}

/** Not an empty row, a comment or Excel's note of its separator. A `#` alone in its cell heads a column of numbers. */
function isFilled(row: Row): boolean {
  const isComment = /^(#|sep=)/.test(row[0]!) && !(row[0] === '#' && row[1])
  return !isComment && row.some(Boolean)
}

/** Gives each filled row to `take`, until it returns `false`. Returns the first row whose quotes do not pair. */
function split(text: string, config: PapaParse.ParseConfig, take: (row: Row) => boolean): Row | undefined {
  let misquoted: Row | undefined
  Papa.parse<Row>(text, {
    ...config,
    newline: '\n',
    step({ data, errors }, parser) {
      const row = data.map((cell) => cell.trim())
      if (errors.length) misquoted = row
      if (misquoted || (isFilled(row) && !take(row))) parser.abort()
    },
  })
  return misquoted
}

/** Reads up to `limit` rows. Where tabs part the cells, as in Zyzzyva's files, quotes that do not pair are only text. */
function read(text: string, delimiter: string, limit: number): { rows: Row[]; misquoted?: Row } {
  const rows: Row[] = []
  const take = (row: Row): boolean => rows.push(row) < limit
  const misquoted = split(text, { delimiter }, take)
  if (!misquoted || delimiter !== TAB) return { rows, misquoted }
  rows.length = 0
  split(text, { delimiter, fastMode: true }, take)
  return { rows }
}

/** One for each delimiter that parts any cells, with the one that leaves the fewest rows whole first. Never empty. */
export function samplesOf(text: string): Sample[] {
  const wholeRows = ({ rows }: Sample): number => rows.filter((row) => row.length === 1).length
  const samples = DELIMITERS.map((delimiter) => ({ delimiter, ...read(text, delimiter, SAMPLE_ROWS) }))
  const parted = samples
    .filter(({ rows, misquoted = [] }) => [...rows, misquoted].some((row) => row.length > 1))
    .sort((a, b) => +!!a.misquoted - +!!b.misquoted || wholeRows(a) - wholeRows(b) || a.rows.length - b.rows.length)
  return parted.length ? parted : samples.slice(0, 1)
}

/** Every filled row. Throws a `WordListError`. */
export function rowsOf(text: string, delimiter: string, name: string): Row[] {
  const { rows, misquoted } = read(text, delimiter, MAX_LIST_WORDS + 1)
  if (misquoted) {
    const start = misquoted.join(delimiter).slice(0, 40).split('\n')[0]
    throw new WordListError('unclosedQuote', `The word list ${name} has a quotation mark with no pair, at: ${start}`)
  }
  if (rows.length > MAX_LIST_WORDS) {
    throw new WordListError('tooLong', `The word list ${name} is too long: the limit is ${MAX_LIST_WORDS} words.`)
  }
  return rows
}
