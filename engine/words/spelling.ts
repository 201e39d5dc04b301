import { BOARD_SIZE } from '../../core/game/board'
import { normaliseLetter, withoutAccents } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'

const LIGATURES: Record<string, string> = { Œ: 'OE', Æ: 'AE', Ĳ: 'IJ', ẞ: 'SS' }

/** Catalan's L·L, as keyboards without its dot write it. */
const DOTTED_L = /L[.•‧∙]L|Ŀ·?L/g

/** A word as the tiles spell it: in capitals, and with no accent but those that a tile has, as Ñ does. */
export function spellingOf(word: string, { alphabet }: Pick<TileSet, 'alphabet'>): string {
  const cased = alphabet.includes('İ') ? word.toLocaleUpperCase('tr') : word
  if (/^[a-z]*$/i.test(cased)) return cased.toUpperCase()
  return normaliseLetter(cased)
    .replace(DOTTED_L, 'L·L')
    .replace(/[^A-Z]/gu, (character) =>
      alphabet.some((letter) => letter.includes(character))
        ? character
        : (LIGATURES[character] ?? withoutAccents(character)),
    )
}

/**
 * Turns a spelling into a string of its tiles' codes, where letters with a tile of their own, as CH has, are that
 * tile. Gives `null` for what cannot be a word on the board: a letter with no tile, one tile alone, or too many.
 */
export function encoderFor({ alphabet }: TileSet): (spelling: string) => string | null {
  const codes = new Map(alphabet.map((letter, code) => [letter, code]))
  const longestFirst = alphabet.filter((letter) => letter.length > 1).sort((a, b) => b.length - a.length)
  return (spelling) => {
    const found: number[] = []
    for (let at = 0; at < spelling.length;) {
      const code = codes.get(longestFirst.find((letter) => spelling.startsWith(letter, at)) ?? spelling[at]!)
      if (code === undefined || found.push(code) > BOARD_SIZE) return null
      at += alphabet[code]!.length
    }
    return found.length > 1 ? String.fromCharCode(...found) : null
  }
}
