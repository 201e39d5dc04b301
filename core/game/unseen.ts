import type { Game } from './game'
import { BLANK_KEY, keyOf, placeInAlphabet, RACK_SIZE } from './tiles'
import type { KnownTiles } from '../languages/tileSets'

export interface UnseenLetter {
  letter: string
  count: number
}

export function sumOf(letters: readonly UnseenLetter[]): number {
  return letters.reduce((sum, { count }) => sum + count, 0)
}

export function kindOf(letter: string, { vowels }: KnownTiles): 'blank' | 'vowel' | 'consonant' {
  return letter === BLANK_KEY ? 'blank' : vowels.includes(letter) ? 'vowel' : 'consonant'
}

/** The tiles in the bag and on other racks, blanks last. `null` if the set is unknown or cannot be this game's. */
export function unseenTiles(game: Game, { values, counts, alphabet }: KnownTiles): UnseenLetter[] | null {
  if (!counts) return null
  const left = new Map(Object.entries(counts))
  for (const tile of [...game.board, ...game.rack]) {
    if (!tile) continue
    const count = left.get(keyOf(tile))
    if (!count || (tile.type === 'letter' && (values[tile.letter] ?? tile.value) !== tile.value)) return null
    left.set(keyOf(tile), count - 1)
  }
  const unseen = [...left].map(([letter, count]) => ({ letter, count }))

  // Every rack is full until the bag runs out.
  const onRacks = sumOf(unseen) + game.rack.length - game.tilesRemaining
  const fullRacks = RACK_SIZE * game.players.length
  if (game.tilesRemaining ? onRacks !== fullRacks : onRacks > fullRacks) return null
  return unseen.sort((a, b) => placeInAlphabet(a.letter, alphabet) - placeInAlphabet(b.letter, alphabet))
}
