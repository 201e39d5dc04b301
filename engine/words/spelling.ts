import { BOARD_SIZE } from '../../core/game/board'
import { normaliseLetter, withoutAccents } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'

const LIGATURES: Record<string, string> = { Œ: 'OE', Æ: 'AE' }

/** A word as the tiles spell it: in capitals, and with no accent but those that a tile has, as Ñ does. */
export function spellingOf(word: string, { alphabet }: Pick<TileSet, 'alphabet'>): string {
  if (/^[a-z]*$/i.test(word)) return word.toUpperCase()
  return normaliseLetter(word).replace(/[^A-Z]/gu, (character) =>
    alphabet.includes(character) ? character : (LIGATURES[character] ?? withoutAccents(character)),
  )
}

/**
 * Turns a spelling into a string of its tiles' codes, where two letters with a tile of their own, as CH has, are that
 * tile. Gives `null` for what cannot be a word on the board: a letter with no tile, one tile alone, or too many.
 */
export function encoderFor({ alphabet }: TileSet): (spelling: string) => string | null {
  const codes = new Map(alphabet.map((letter, code) => [letter, code]))
  const pairStarts = new Set(alphabet.filter((letter) => letter.length > 1).map((letter) => letter[0]))
  return (spelling) => {
    const found: number[] = []
    for (let at = 0; at < spelling.length;) {
      const character = spelling[at]!
      const code = (pairStarts.has(character) ? codes.get(spelling.slice(at, at + 2)) : null) ?? codes.get(character)
      if (code === undefined || found.push(code) > BOARD_SIZE) return null
      at += alphabet[code]!.length
    }
    return found.length > 1 ? String.fromCharCode(...found) : null
  }
}
