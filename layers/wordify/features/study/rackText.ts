import { BLANK_KEY, composed, keyOf, symbolsIn, tileOfKey, withoutAccents } from '../../../../core/game/tiles'
import type { Tile } from '../../../../core/game/types'
import type { KnownTiles } from '../../../../core/languages/tileSets'

/** Catalan's L·L as keyboards with no middle dot give it. Each of `dots` may stand for one. */
export function withMiddleDots(text: string, { alphabet }: KnownTiles, dots: RegExp): string {
  if (!alphabet.includes('L·L')) return text
  return text.normalize('NFKC').replace(new RegExp(`(l)${dots.source}(?=l)`, 'gi'), '$1·')
}

/** The tiles typed, or the first symbol that is none. */
export function readRack(text: string, tiles: KnownTiles): Tile[] | { unknownLetter: string } {
  const { alphabet, language } = tiles
  const typed = withMiddleDots(text, tiles, /[-•.]/)
  const symbols = symbolsIn(composed(typed.toLocaleUpperCase(language)), alphabet)
  const keys = symbols.map((symbol) =>
    /[?_*]/.test(symbol) ? BLANK_KEY : [symbol, withoutAccents(symbol)].find((key) => alphabet.includes(key)),
  )
  const unknownLetter = symbols[keys.indexOf(undefined)]
  return unknownLetter ? { unknownLetter } : keys.map((key) => tileOfKey(key!, tiles))
}

export function writeRack(rack: readonly Tile[], { alphabet }: KnownTiles): string {
  const keys = rack.map(keyOf)
  return keys
    .map((key, at) => (key === BLANK_KEY ? '?' : alphabet.includes(key + keys[at + 1]?.[0]) ? `${key} ` : key))
    .join('')
}
