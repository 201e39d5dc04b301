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

/** The word that follows its own alphagram, as in Zyzzyva's two columns, which only spaces part. */
export function wordAfterAlphagram(cell: string): string | undefined {
  const [, alphagram, rest] = /^(\p{Lu}+) +(\S+)/u.exec(cell) ?? []
  const word = rest && FIRST_WORD.exec(rest)?.[1]
  return word && inOrder(word) === inOrder(alphagram!) ? word : undefined
}

/** Empty if the cell starts with no word. */
export const wordIn = (cell = ''): string => wordAfterAlphagram(cell) ?? FIRST_WORD.exec(cell)?.[1] ?? ''

export const isMisencoded = (cell = ''): boolean => MISREAD.test(cell.replace(/^[\d.) ]+/, '').split(/[ ,;:]/, 1)[0]!)

export const isNumber = (cell = ''): boolean => /^\p{N}[\p{N}.,]*$/u.test(cell)

// Tried from the first letter alone, or a long line with no space would take quadratic time.
export const isPhrase = (cell = ''): boolean => /^\P{L}*\p{L}\S*\s+\S/u.test(cell)

export const isCapitalised = (cell = ''): boolean => /^\p{Lu} ?\p{Ll}/u.test(cell)

export const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length

export const isAfter = (word: string, next: string): boolean =>
  word.localeCompare(next, 'en', { sensitivity: 'base' }) > 0
