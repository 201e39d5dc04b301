// What a board offers the player who moves next, as a row of numbers for learned weights to judge.
import { BOARD_SIZE, type Square } from '../../core/game/board'
import { RACK_SIZE } from '../../core/game/tiles'
import { lowestBit, OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { EMPTY, GridLine, NO_CROSSING, type Grid } from './grid'

/** The premiums, then a plain square: double and triple letter, double and triple word. */
function kindOf({ letterFactors, wordFactors }: Grid, square: Square): number {
  return letterFactors[square]! > 1
    ? letterFactors[square]! - 2
    : wordFactors[square]! > 1
      ? wordFactors[square]!
      : PLAIN
}
const PLAIN = 4

/** For each kind of square, where a tile on it would also make a word across the line: */
const HOOK = 0
const HOOKED_POINTS = 1
const HEAVY_HOOK = 2
/** And where it would not, by how many tiles it takes to get there. */
const BY_DISTANCE = [0, 3, 4, 4, 5, 6, 6, 6]
const PER_KIND = 7
/** Then for runs of squares: a letter premium with a double or triple word, two word premiums, and room for a bingo. */
const LETTER_AND_DOUBLE = 35
const LETTER_AND_TRIPLE = 36
const TWO_DOUBLES = 37
const TWO_TRIPLES = 38
export const BINGO = 39
const PREMIUM_BINGO = 40
const OPENING_KINDS = 41

/** What is left of the chance of finding a word for each tile after the first that it must pass through. */
const THROUGH_ANOTHER_TILE = 0.3

/** By a letter's code, its share of the tiles that the next player's rack is drawn from. */
export type Shares = readonly number[]

export function openingsOf(grid: Grid, { graph, tileSet }: Lexicon, shares: Shares): number[] {
  const openings = Array<number>(OPENING_KINDS).fill(0)
  const values = tileSet.alphabet.map((letter) => tileSet.values[letter]!)
  const line = new GridLine(grid, graph, (1 << values.length) - 1, OFFENSIVE)
  /** The chance that a rack has a tile for each square of the line. */
  const chances = new Float64Array(BOARD_SIZE)
  /** The best chance, in this line, of each kind of opening. */
  const best = new Float64Array(OPENING_KINDS)
  const offer = (kind: number, amount: number): void => void (best[kind] = Math.max(best[kind]!, amount))
  const kindAt = (index: number): number => kindOf(grid, line.first + index * line.stride)

  function weighHook(index: number): void {
    let share = 0
    let heavyPoints = 0
    for (let letters = line.allowed[index]!; letters; letters &= letters - 1) {
      const code = lowestBit(letters)
      share += shares[code]!
      heavyPoints += shares[code]! * Math.max(0, values[code]! - 2)
    }
    const chance = (chances[index] = 1 - (1 - share) ** RACK_SIZE)
    const kind = kindAt(index) * PER_KIND
    offer(kind + HOOK, chance)
    offer(kind + HOOKED_POINTS, (chance * line.crossPoints[index]!) / 10)
    offer(kind + HEAVY_HOOK, heavyPoints * 3)
  }

  /** Each run of squares from `start` that a word could fill. */
  function weighRuns(start: number): void {
    let [chance, laid, through, factor] = [1, 0, 0, 1]
    let isJoined = false
    let hasLetterPremium = false
    let premiums = 0
    for (let index = start; index < BOARD_SIZE && chance > 0.02; index++) {
      if (line.codes[index] !== EMPTY) {
        if (through++) chance *= THROUGH_ANOTHER_TILE
        isJoined = true
      } else {
        if (++laid > RACK_SIZE) return
        const kind = kindAt(index)
        chance *= chances[index]!
        factor *= grid.wordFactors[line.first + index * line.stride]!
        hasLetterPremium ||= kind < 2
        if (line.crossPoints[index] !== NO_CROSSING) isJoined = true
        else if (kind !== PLAIN) premiums |= 1 << kind
      }
      if (!isJoined || laid === 0 || line.codes[index + 1] !== EMPTY) continue
      for (let kinds = premiums; kinds; kinds &= kinds - 1)
        offer(lowestBit(kinds) * PER_KIND + BY_DISTANCE[laid]!, chance)
      const ease = chance * Math.min(1, 4 / laid) ** 2
      if (factor > 3) offer(factor > 4 ? TWO_TRIPLES : TWO_DOUBLES, ease)
      else if (factor > 1 && hasLetterPremium) offer(factor > 2 ? LETTER_AND_TRIPLE : LETTER_AND_DOUBLE, ease)
      if (laid === RACK_SIZE) offer(factor > 2 ? PREMIUM_BINGO : BINGO, chance)
    }
  }

  for (const stride of [1, BOARD_SIZE]) {
    for (let number = 0; number < BOARD_SIZE; number++) {
      line.read(number, stride)
      if (!line.anchors) continue
      best.fill(0)
      chances.fill(1)
      for (let index = 0; index < BOARD_SIZE; index++) {
        if (line.codes[index] === EMPTY && line.crossPoints[index] !== NO_CROSSING) weighHook(index)
      }
      for (let start = 0; start < BOARD_SIZE; start++)
        if (start === 0 || line.codes[start - 1] === EMPTY) weighRuns(start)
      best.forEach((amount, kind) => (openings[kind]! += amount))
    }
  }
  // A player can take only one opening, so each further one of a kind adds less.
  return openings.map(Math.log1p)
}
