import { quoted, type Refuse } from './gcgError'
import { distributionOf } from './gcgFormat'
import { MAX_LETTER_LENGTH } from '../game/limits'
import { blank } from '../game/tiles'
import { isLanguage, KNOWN_SETS, LANGUAGE_INFO } from '../languages/languages'
import { tilesWithValues, type KnownTiles } from '../languages/tileSets'
import type { LetterTileInput, Tile } from '../game/types'

const SYMBOL = /\[[^\]]*\]|.\p{M}*/gu
const LETTER = new RegExp(`^\\p{L}[\\p{L}\\p{M}·]{0,${MAX_LETTER_LENGTH - 1}}$`, 'u')

/** Reads one record's tiles. Which set they are from is known only when it has seen them all. */
export interface TileReader {
  /** Tiles off the board, where letter case means nothing. */
  rack(text: string, most: number, refuse: Refuse): Tile[]
  /** A play's tiles, with `null` for each dot. */
  word(text: string, refuse: Refuse): (Tile | null)[]
  /** Finds the set, and gives every tile that was read its value. */
  settle(distribution?: string): KnownTiles
}

/** Some files call every set of a language by the name of its usual one. */
function namesOf(set: KnownTiles): (string | undefined)[] {
  return [distributionOf(set), isLanguage(set.language) ? LANGUAGE_INFO[set.language].distribution : undefined]
}

/** With no name, the tiles are English if they can be. Our first release wrote Spanish games with none. */
function setHolding(letters: readonly string[], distribution?: string): KnownTiles | undefined {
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
    if (!LETTER.test(letter)) refuse(`${quoted(symbol)} is not a tile.`)
    if (!tiles.has(letter)) tiles.set(letter, { type: 'letter', letter, value: 0 })
    return tiles.get(letter)!
  }

  return {
    rack(text, most, refuse) {
      const rack = (text.match(SYMBOL) ?? []).map((symbol) => (symbol === '?' ? blank() : tileOf(symbol, refuse)))
      return rack.length > most ? refuse(`${quoted(text)} is more than ${most} tiles.`) : rack
    },
    // Some people put the tiles that they played through in round brackets.
    word: (text, refuse) =>
      (text.replace(/[()]/g, '').match(SYMBOL) ?? []).map((symbol) => {
        if (symbol === '.') return null
        if (symbol === '?') refuse('A blank in a play is written as the lower-case letter that it stands for.')
        const tile = tileOf(symbol, refuse)
        return symbol.includes(tile.letter) ? tile : blank(tile.letter)
      }),
    settle(distribution) {
      const letters = [...tiles.keys()]
      const set =
        setHolding(letters, distribution) ?? tilesWithValues(Object.fromEntries(letters.map((letter) => [letter, 0])))
      for (const tile of tiles.values()) tile.value = set.values[tile.letter]!
      return set
    },
  }
}
