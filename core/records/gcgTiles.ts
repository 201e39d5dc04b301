import { quoted, type Refuse } from './gcgError'
import { MAX_LETTER_LENGTH } from '../game/limits'
import { blank } from '../game/tiles'
import { NAMED_TILE_SETS } from '../languages/languages'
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
  /** Gives every tile that was read its value: in `given`, if that is a set, or else in the set of that name. */
  settle(given?: string | KnownTiles): KnownTiles
}

/** The sets that a name may mean, or all of them for no name. Some files call either Spanish set `spanish`. */
export function setsCalled(distribution?: string): KnownTiles[] {
  const start = distribution ? `${distribution.toLowerCase()}-` : ''
  return Object.entries(NAMED_TILE_SETS).flatMap(([name, set]) => (`${name}-`.startsWith(start) ? set : []))
}

/** A Norwegian or Slovene blank may stand for a letter that has no tile, such as Q. */
export function canBlankBe(letter: string, { alphabet, language }: KnownTiles): boolean {
  return alphabet.includes(letter) || (['no', 'sl'].includes(language) && /^[A-ZÄÖÜ]$/.test(letter))
}

/** `language` decides which capital a blank's small letter stands for. */
export function createTileReader(language: string): TileReader {
  const tiles = new Map<string, LetterTileInput>()
  const blankLetters = new Set<string>()

  function letterIn(symbol: string, refuse: Refuse): string {
    const letter = symbol.replace(/^\[(.*)\]$/, '$1').toLocaleUpperCase(language)
    return LETTER.test(letter) ? letter : refuse('notATile', { text: quoted(symbol) })
  }

  function tileOf(letter: string): LetterTileInput {
    if (!tiles.has(letter)) tiles.set(letter, { type: 'letter', letter, value: 0 })
    return tiles.get(letter)!
  }

  /** With no name, the tiles are of the first set that has every letter, and so English if they can be. */
  function findSet(distribution?: string): KnownTiles {
    const letters = [...tiles.keys(), ...blankLetters]
    const fits = (set: KnownTiles, letter: string): boolean =>
      distribution && !tiles.has(letter) ? canBlankBe(letter, set) : set.alphabet.includes(letter)
    return (
      setsCalled(distribution).find((set) => letters.every((letter) => fits(set, letter))) ??
      tilesWithValues(Object.fromEntries(letters.map((letter) => [letter, 0])))
    )
  }

  function rack(text: string, most: number, refuse: Refuse): Tile[] {
    if (UNKNOWN_RACK.test(text) || EMPTY_VALUE.test(text)) return []
    const written = text.split('?').length - 1 > MOST_BLANKS ? text.replaceAll('?', '') : text
    const symbols = (written.match(SYMBOL) ?? []).filter((symbol) => !UNKNOWN_TILE.test(symbol))
    const read = symbols.map((symbol) => (symbol === '?' ? blank() : tileOf(letterIn(symbol, refuse))))
    return read.length > most ? refuse('tooManyTiles', { text: quoted(text), most }) : read
  }

  return {
    rack,
    // Some people put the tiles that they played through in round brackets.
    word: (text, refuse) =>
      (text.replace(/[()]/g, '').match(SYMBOL) ?? []).map((symbol) => {
        if (symbol === '.') return null
        if (symbol === '?') refuse('unnamedBlank')
        const letter = letterIn(symbol, refuse)
        if (symbol.includes(letter)) return tileOf(letter)
        blankLetters.add(letter)
        return blank(letter)
      }),
    settle(given) {
      const set = typeof given === 'object' ? given : findSet(given)
      for (const tile of tiles.values()) tile.value = set.values[tile.letter] ?? 0
      return set
    },
  }
}
