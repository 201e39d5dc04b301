// What one cell of a club's list says.

/**
 * A word, perhaps after a line number, a quotation mark or Zyzzyva's dot for an inner hook. A mark between its letters
 * is part of it, so that T-SHIRT is left out whole and COL·LEGI is read whole. A space or punctuation must end it.
 */
const FIRST_WORD =
  /^(?:\d+(?:[.)]\s*|\s+))?(?:["'“‘«·]\s*)?(\p{L}(?:[\p{L}\p{M}]|[-'’.·•](?=\p{L}))*)(?=$|[\s,;:|/=(["”»#+$*^%!?]|[-'’.·](?!\p{L}))/u

/** Bytes that were not UTF-8, or UTF-8 that was read as Windows-1252 and saved again, as in `niÃ±o`. */
const MISREAD = /[\0\uFFFD]|[ÂÃ][\x80-\xBF\u0152-\u02DC\u2013-\u2122]|\p{Ll}Ã|Ä[\x8DŒ]|Å(?:[¡½¾]|[“’]\p{L})|ï»¿/u

const inOrder = (word: string): string => [...word].sort().join('')

/** The first word, or the one after it if the first is its alphagram. Empty if the cell starts with no word. */
export function wordIn(cell = ''): string {
  const [start = '', word = ''] = FIRST_WORD.exec(cell) ?? []
  if (start.length === cell.length || /\p{Ll}/u.test(word)) return word
  const next = FIRST_WORD.exec(cell.slice(start.length).trimStart())?.[1]
  return next?.length === word.length && inOrder(next) === inOrder(word) ? next : word
}

export const isMisencoded = (cell = ''): boolean => MISREAD.test(cell.replace(/^[\d.) ]+/, '').split(/[ ,;:]/, 1)[0]!)

export const isNumber = (cell = ''): boolean => /^\p{N}[\p{N}.,]*$/u.test(cell)

// Tried from the first letter alone, or a long line with no space would take quadratic time.
export const isPhrase = (cell = ''): boolean => /^\P{L}*\p{L}\S*\s+\S/u.test(cell)

export const isCapitalised = (cell = ''): boolean => /^\p{Lu} ?\p{Ll}/u.test(cell)

export const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length

export const isAfter = (word: string, next: string): boolean =>
  word.localeCompare(next, 'en', { sensitivity: 'base' }) > 0
