/** What the lines of a club's list say. */
export interface Entries {
  /** One for each line below the headings, and empty where the line has none. */
  words: string[]
  /** How many lines of titles and headers stand above them. */
  headings: number
  /** The lines hold several entries each, of which `words` has only the first. */
  hasSeveralOnALine: boolean
}

const MAX_HEADINGS = 10
/** Enough lines to tell what an entry looks like. */
const SAMPLE_LINES = 200
/** Fewer words than this may be in order by chance. */
const FEWEST_TO_TELL = 6

/**
 * A cell's first word, perhaps after a line number or in quotes. A hyphen or an apostrophe inside it is kept, so that
 * T-SHIRT is left out whole. Zyzzyva's marks after a word (`#`, `+`, `$`) end it.
 */
const FIRST_WORD = /^(?:\d+(?:[.)]\s*|\s+))?["'“‘«]?\s*([\p{L}\uFFFD](?:[\p{L}\p{M}\p{N}\0\uFFFD]|[-'’.](?=\p{L}))*)/u
const INVISIBLE = /\p{Cf}/gu
const CELL = /(?:^|[,;\t|]) *(?:"((?:[^"]|"")*)"|([^,;\t|]*))/g
const COLUMN_NAME = /^((head)?words?|entry|term|mots?|entrée|terme|palabras?|entrada|término)$/iu
const HEADING_WORD =
  /\b(words?|(word)?list[ae]?|lexicon|dictionary|mots?|lexique|dictionnaire|palabras?|diccionario)\b/i

type Row = string[]

/** Not a comment, a spreadsheet's empty row or Excel's note of its separator. */
export const isFilled = (line: string): boolean => !/^[\s",;|]*$|^\s*"?(#(?![,;\t|"]+\p{L})|sep=)/u.test(line)

function cellsOf(line: string): Row {
  // The space keeps a first cell that is empty from being a match of no length, which would swallow its separator.
  return Array.from(` ${line.replace(INVISIBLE, '')}`.matchAll(CELL), ([, quoted, bare]) => (quoted ?? bare!).trim())
}

const wordIn = (cell = ''): string => FIRST_WORD.exec(cell)?.[1] ?? ''
const isNumber = (cell = ''): boolean => /^\p{N}[\p{N}.,]*$/u.test(cell)
// Tried from the first letter alone, or a long line with no space would take quadratic time.
const isPhrase = (cell = ''): boolean => /^\P{L}*\p{L}\S*\s+\S/u.test(cell)
const isCapitalised = (cell = ''): boolean => /^\p{Lu} ?\p{Ll}/u.test(cell)
const isTitle = (cell: string): boolean => isPhrase(cell) && (isCapitalised(cell) || !/\p{Ll}/u.test(cell))
const most = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length
const isAfter = (word: string, next: string): boolean => word.localeCompare(next, 'en', { sensitivity: 'base' }) > 0
const areMostlyDistinct = (words: string[]): boolean => new Set(words).size * 2 > words.length
const shareInOrder = (words: string[]): number =>
  words.slice(1).filter((word, at) => !isAfter(words[at]!, word)).length / (words.length - 1)

/** A word with a definition after it is no title, even if the definition speaks of words. */
function namesAList(cell: string): boolean {
  const isDefined = !isCapitalised(cell) && /^\S+(?:\s+\p{Ll}\S*){3}/u.test(cell)
  return HEADING_WORD.test(isDefined ? wordIn(cell) : cell)
}

/** The column that a header names, or else the first of text that does not keep repeating, as a word's kind does. */
function wordColumnOf(rows: Row[]): number {
  const widest = Math.max(0, ...rows.map((row) => row.length))
  const ofText = Array.from({ length: widest }, (_, column) => column).filter((column) =>
    most(rows, (row) => wordIn(row[column]) !== ''),
  )
  const reachingTheEnd = ofText.filter((column) => wordIn(rows.at(-1)![column]) !== '')
  // A word repeats too, if each of its meanings has a row. Those are phrases.
  const varied = reachingTheEnd.find(
    (column, at) =>
      areMostlyDistinct(rows.map((row) => wordIn(row[column]))) &&
      (at === 0 || !most(rows, (row) => isPhrase(row[column]))),
  )
  // Below the first row, a name in a later column may be an entry's meaning. A header's names have capitals there.
  const headers = rows
    .filter((row) => row.filter(Boolean).length > 1)
    .slice(0, MAX_HEADINGS)
    .filter((row, at) => at === 0 || row.every((cell) => !/^\p{Ll}/u.test(cell)))
  const named = ofText.find((column) => headers.some((row) => COLUMN_NAME.test(row[column] ?? '')))
  return named ?? varied ?? reachingTheEnd[0] ?? ofText[0] ?? 0
}

/** A word may be WORD, or have a capital, or a note after it, or be out of order. A heading shows two such signs. */
function isHeading(row: Row, below: Row[], column: number): boolean {
  const cell = row[column] ?? ''
  const isName = COLUMN_NAME.test(cell)
  if (!wordIn(cell) || (isName && column > 0)) return true
  if (below.length === 0) return false
  const ofNumbers = [...row.keys()].filter((at) => at !== column && most(below, (other) => isNumber(other[at])))
  if (ofNumbers.length > 0 && ofNumbers.every((at) => wordIn(row[at]) !== '')) return true

  const cells = below.map((other) => other[column] ?? '')
  const standsOut = (test: (cell: string) => boolean): boolean => test(cell) && !most(cells, test)
  const words = cells
    .filter((other) => !HEADING_WORD.test(other))
    .map(wordIn)
    .filter(Boolean)
  const isSorted = shareInOrder(words) > 0.5
  const signs = [
    isName || (namesAList(cell) && (!most(cells, isPhrase) || isCapitalised(cell))),
    standsOut(isPhrase),
    standsOut(isCapitalised),
    (isSorted || isName) && isAfter(wordIn(cell), words[0] ?? cell),
  ]
  return signs.filter(Boolean).length > 1
}

/** Entries side by side run on in the alphabet's order, or fill cell after cell. A word and its meaning do neither. */
function hasSeveralOnALine(rows: Row[]): boolean {
  const words = rows.flatMap((row) => row.join(' ').match(/\p{L}[\p{L}\p{M}'’-]+/gu) ?? []).slice(0, 10 * SAMPLE_LINES)
  if (words.length < Math.max(FEWEST_TO_TELL, 1.5 * rows.length) || !areMostlyDistinct(words)) return false
  const isAllWords = (row: Row): boolean => row.filter((cell) => cell && cell === wordIn(cell)).length >= 4
  return rows.length === 1 || shareInOrder(words) > 0.9 || most(rows, isAllWords)
}

/** Reads a plain list or a spreadsheet's rows, from the lines that are filled. */
export function entriesOf(lines: string[]): Entries {
  const rows = lines.slice(0, SAMPLE_LINES).map(cellsOf)
  const column = wordColumnOf(rows)
  const isBelowHeader = (at: number): boolean => at > 0 && COLUMN_NAME.test(rows[at - 1]![column] ?? '')
  const firstEntry = [...rows, ['']]
    .slice(0, MAX_HEADINGS + 1)
    .findIndex((row, at) => isBelowHeader(at) || !isHeading(row, rows.slice(at + 1), column))
  const headings = Math.max(0, firstEntry)
  const entries = rows.slice(headings)
  const titlesStandOut = !most(entries, (row) => isTitle(row[column] ?? ''))
  const words = lines.slice(headings).map((line) => {
    const cell = cellsOf(line)[column] ?? ''
    // Such as "Three-letter words" half way down, or "Total: 16 words" at the foot.
    return titlesStandOut && isTitle(cell) && HEADING_WORD.test(cell) ? '' : wordIn(cell)
  })
  return { words, headings, hasSeveralOnALine: !isBelowHeader(headings) && hasSeveralOnALine(entries) }
}
