/** What the lines of a club's list say. */
export interface Entries {
  /** One for each line below the headings, and empty where the line has none. */
  words: string[]
  /** How many lines of titles and headers stand above them. */
  headings: number
}

const MAX_HEADINGS = 10
/** Enough lines to tell what an entry looks like. */
const SAMPLE_LINES = 200

/**
 * A cell's first word, perhaps after a line number or in quotes. A hyphen or an apostrophe inside it is kept, so that
 * T-SHIRT is left out whole. Zyzzyva's marks after a word (`#`, `+`, `$`) end it.
 */
const FIRST_WORD = /^(?:\d+(?:[.)]\s*|\s+))?["'“‘«]?\s*([\p{L}\uFFFD](?:[\p{L}\p{M}\p{N}\0\uFFFD]|[-'’.](?=\p{L}))*)/u
const INVISIBLE = /\p{Cf}/gu
const CELL = /(?:^|[,;\t|]) *(?:"((?:[^"]|"")*)"|([^,;\t|]*))/g
const COLUMN_NAME = /^(words?|mots?|palabras?)$/i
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
const isPhrase = (cell = ''): boolean => /\p{L}\S*\s+\S/u.test(cell)
const isCapitalised = (cell = ''): boolean => /^\p{Lu} ?\p{Ll}/u.test(cell)
const most = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length
const isAfter = (word: string, next: string): boolean => word.localeCompare(next, 'en', { sensitivity: 'base' }) > 0

/** A word with a definition after it is no title, even if the definition speaks of words. */
function namesAList(cell: string): boolean {
  const isDefined = !isCapitalised(cell) && /^\S+(?:\s+\p{Ll}\S*){3}/u.test(cell)
  return HEADING_WORD.test(isDefined ? wordIn(cell) : cell)
}

/** The column that a header names, or else the first of text. */
function wordColumnOf(rows: Row[]): number {
  const header = rows.slice(0, MAX_HEADINGS).find((row) => row.filter(Boolean).length > 1) ?? []
  const widest = Math.max(0, ...rows.map((row) => row.length))
  const ofText = Array.from({ length: widest }, (_, column) => column).filter((column) =>
    most(rows, (row) => wordIn(row[column]) !== ''),
  )
  const firstOfText = ofText.find((column) => wordIn(rows.at(-1)![column]) !== '') ?? ofText[0]
  return ofText.find((column) => COLUMN_NAME.test(header[column] ?? '')) ?? firstOfText ?? 0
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
  const isSorted =
    words.length > 1 &&
    most(
      words.slice(1).map((word, at) => !isAfter(words[at]!, word)),
      Boolean,
    )
  const signs = [
    namesAList(cell) && (isName || !most(cells, isPhrase) || isCapitalised(cell)),
    standsOut(isPhrase),
    standsOut(isCapitalised),
    (isSorted || isName) && isAfter(wordIn(cell), words[0] ?? cell),
  ]
  return signs.filter(Boolean).length > 1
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
  return { words: lines.slice(headings).map((line) => wordIn(cellsOf(line)[column])), headings }
}
