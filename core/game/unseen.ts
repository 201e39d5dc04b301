import type { Board } from './board'
import type { GameSoFar } from './game'
import { BLANK_KEY, keyOf, placeInAlphabet, RACK_SIZE, type LetterTable } from './tiles'
import { seatsInPlay } from './turnOrder'
import type { Tile } from './types'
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

/** A set's counts, less the tiles on a board and a rack. A count is negative where they hold more than the set has. */
export function countUnseen(board: Board, rack: readonly Tile[], counts: LetterTable): UnseenLetter[] {
  const left = new Map(Object.entries(counts))
  for (const tile of [...board, ...rack]) if (tile) left.set(keyOf(tile), (left.get(keyOf(tile)) ?? 0) - 1)
  return [...left].map(([letter, count]) => ({ letter, count }))
}

/** The tiles in the bag and on other racks, blanks last. `null` if the set is unknown or cannot be this game's. */
export function unseenTiles(game: GameSoFar, { values, counts, alphabet }: KnownTiles): UnseenLetter[] | null {
  if (!counts) return null
  const unseen = countUnseen(game.board, game.rack, counts)
  const hasOtherValue = (tile?: Tile): boolean =>
    tile?.type === 'letter' && (values[tile.letter] ?? tile.value) !== tile.value
  if (unseen.some(({ count }) => count < 0) || [...game.board, ...game.rack].some(hasOtherValue)) return null

  // Every rack is full until the bag runs out, though a resignation can fill the bag again.
  const onRacks = sumOf(unseen) + game.rack.length - game.tilesRemaining
  const fullRacks = RACK_SIZE * game.players.length
  const hasEveryone = seatsInPlay(game.moves, game.players.length).length === game.players.length
  if (game.tilesRemaining && hasEveryone ? onRacks !== fullRacks : onRacks > fullRacks) return null
  return unseen.sort((a, b) => placeInAlphabet(a.letter, alphabet) - placeInAlphabet(b.letter, alphabet))
}
