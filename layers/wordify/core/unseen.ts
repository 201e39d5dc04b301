import type { Game } from './game'
import { BLANK_KEY, compareLetters, keyOf, RACK_SIZE, withoutAccents, type LetterTable } from './tiles'

export interface UnseenLetter {
  letter: string
  count: number
}

/** What the host told us of the game's tiles. `counts` is `null` when it did not say. */
export interface KnownTiles {
  values: LetterTable
  counts: LetterTable | null
}

export function sumOf(letters: readonly UnseenLetter[]): number {
  return letters.reduce((sum, { count }) => sum + count, 0)
}

export function kindOf(letter: string): 'blank' | 'vowel' | 'consonant' {
  return letter === BLANK_KEY ? 'blank' : /^[AEIOU]$/.test(withoutAccents(letter)) ? 'vowel' : 'consonant'
}

/** The tiles in the bag and on other racks, blanks last. `null` if the set is unknown or cannot be this game's. */
export function unseenTiles(game: Game, { values, counts }: KnownTiles): UnseenLetter[] | null {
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
  return unseen.sort((a, b) => compareLetters(a.letter, b.letter))
}
