import { quoted, type Refuse } from './gcgError'
import { distributionFor, distributionOf } from './gcgFormat'
import { MAX_LETTER_LENGTH } from '../game/limits'
import { blank } from '../game/tiles'
import { isLanguage, KNOWN_SETS, LANGUAGE_INFO } from '../languages/languages'
import { tilesWithValues, type KnownTiles } from '../languages/tileSets'
import type { LetterTileInput, Tile } from '../game/types'

const SYMBOL = /\[[^\]]*\]|.\p{M}*/gu
const LETTER = new RegExp(`^\\p{L}[\\p{L}\\p{M}·]{0,${MAX_LETTER_LENGTH - 1}}$`, 'u')
/** The tiles of UNKNOWN could be a real rack, but would hardly stand in that order. */
const UNKNOWN_RACK = /^(?:[-–—]+|n\/a|unknown|undefined|[(<[](?:unknown|none|null)[)>\]])$/i
/** What a program prints for nothing, and a row of crosses. In capitals, NULL and NONE are tiles. */
const EMPTY_VALUE = /^(?:null|None|[xX]{3,})$/
/** Holds the place of one tile that is not known. */
const UNKNOWN_TILE = /^[_*.…]$/
/** More question marks than a set has blanks are placeholders too. */
const MOST_BLANKS = 2

/** Reads one record's tiles. Which set they are from is known only when it has seen them all. */
export interface TileReader {
  /** Tiles off the board, where letter case means nothing. Placeholders give no tiles. */
  rack(text: string, most: number, refuse: Refuse): Tile[]
  /** A play's tiles, with `null` for each dot. */
  word(text: string, refuse: Refuse): (Tile | null)[]
  /** Finds the set, and gives every tile that was read its value. */
  settle(distribution?: string, lexicon?: string): KnownTiles
}

/** Some files call every set of a language by the name of its usual one. */
function namesOf(set: KnownTiles): (string | undefined)[] {
  return [distributionOf(set), isLanguage(set.language) ? LANGUAGE_INFO[set.language].distribution : undefined]
}

/** With no name, the tiles are English if they can be. Our first release wrote Spanish games with none. */
export function setHolding(letters: readonly string[], distribution?: string): KnownTiles | undefined {
  const name = distribution?.toLowerCase()
  return KNOWN_SETS.find(
    (set) => (!name || namesOf(set).includes(name)) && letters.every((letter) => set.alphabet.includes(letter)),
  )
}

/** `language` decides which capital a blank's small letter stands for. */
export function createTileReader(language: string): TileReader {
  const tiles = new Map<string, LetterTileInput>()

  function tileOf(symbol: string, refuse: Refuse): LetterTileInput {
    const letter = symbol.replace(/^\[(.*)\]$/, '$1').toLocaleUpperCase(language)
    if (!LETTER.test(letter)) refuse('notATile', { text: quoted(symbol) })
    if (!tiles.has(letter)) tiles.set(letter, { type: 'letter', letter, value: 0 })
    return tiles.get(letter)!
  }

  function rack(text: string, most: number, refuse: Refuse): Tile[] {
    if (UNKNOWN_RACK.test(text) || EMPTY_VALUE.test(text)) return []
    const written = text.split('?').length - 1 > MOST_BLANKS ? text.replaceAll('?', '') : text
    const symbols = (written.match(SYMBOL) ?? []).filter((symbol) => !UNKNOWN_TILE.test(symbol))
    const read = symbols.map((symbol) => (symbol === '?' ? blank() : tileOf(symbol, refuse)))
    return read.length > most ? refuse('tooManyTiles', { text: quoted(text), most }) : read
  }

  return {
    rack,
    // Some people put the tiles that they played through in round brackets.
    word: (text, refuse) =>
      (text.replace(/[()]/g, '').match(SYMBOL) ?? []).map((symbol) => {
        if (symbol === '.') return null
        if (symbol === '?') refuse('unnamedBlank')
        const tile = tileOf(symbol, refuse)
        return symbol.includes(tile.letter) ? tile : blank(tile.letter)
      }),
    settle(distribution, lexicon) {
      const letters = [...tiles.keys()]
      const set =
        setHolding(letters, distribution || distributionFor(lexicon)) ??
        tilesWithValues(Object.fromEntries(letters.map((letter) => [letter, 0])))
      for (const tile of tiles.values()) tile.value = set.values[tile.letter]!
      return set
    },
  }
}
