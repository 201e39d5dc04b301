// The first release's move finder, kept as the benchmark's yardstick.
import { positionOf, type Board } from '../../../../core/game/board'
import { blank, letterOf } from '../../../../core/game/tiles'
import type { Direction, Placement, Tile } from '../../../../core/game/types'
import { HOUSE_RULES } from '../../../../core/game/rules'
import { bonusFor, pointsOf } from '../../../../core/game/scoring'
import { premiumsOf } from '../../../../engine/computer/premiums'
import type { Lexicon } from './lexicon'
import { NO_NODE, ROOT, type TrieNode } from './trie'
import { linesOf, type Cell } from './lines'

const { letterFactors, wordFactors } = premiumsOf(HOUSE_RULES)

export interface FoundMove {
  placements: Placement[]
  score: number
}

/** One way to put down a letter. Every letter's blank shares one `stock`. */
interface Option {
  tile: Tile
  points: number
  /** The letter's bit in `Cell.allowed`. */
  bit: number
  /** The letter's characters after the first: the H of CH. */
  rest: string
  stock: { left: number }
}

/** The rack's options, indexed by the code of their first character. */
function optionsOf(rack: readonly Tile[], letters: readonly string[]): (Option[] | undefined)[] {
  const options = Array.from<Option[] | undefined>({ length: 256 })
  const blanks = { left: rack.filter(({ type }) => type === 'blank').length }
  letters.forEach((letter, index) => {
    const add = (tile: Tile, stock: Option['stock']): number =>
      (options[letter.charCodeAt(0)] ??= []).push({
        tile,
        points: pointsOf(tile),
        bit: 1 << index,
        rest: letter.slice(1),
        stock,
      })
    const held = rack.filter((tile) => tile.type === 'letter' && tile.letter === letter)
    if (held[0]) add(held[0], { left: held.length })
    if (blanks.left > 0) add(blank(letter), blanks)
  })
  return options
}

/** Every legal move, once each, with its score. */
export function findMoves(board: Board, rack: readonly Tile[], lexicon: Lexicon): FoundMove[] {
  const { trie } = lexicon
  const options = optionsOf(rack, lexicon.letters)
  const moves: FoundMove[] = []
  const laid: Placement[] = []

  /** Finds the words that begin at `start` and reach `anchor`. */
  function search(line: Cell[], direction: Direction, start: number, anchor: number): void {
    function extend(
      index: number,
      node: TrieNode,
      points: number,
      factor: number,
      crossScore: number,
      crosses: boolean,
    ): void {
      const cell = line[index]
      if (cell?.tile) {
        const next = trie.follow(node, letterOf(cell.tile))
        if (next !== NO_NODE) extend(index + 1, next, points + pointsOf(cell.tile), factor, crossScore, crosses)
        return
      }

      if (index > anchor && index - start > 1 && laid.length > 0 && trie.isWord(node)) {
        const wasFoundAcross = direction === 'down' && laid.length === 1 && crosses
        if (!wasFoundAcross)
          moves.push({
            placements: [...laid],
            score: points * factor + crossScore + bonusFor(laid.length, HOUSE_RULES),
          })
      }
      if (!cell || laid.length === rack.length) return

      const { square, allowed, crossPoints } = cell
      const wordFactor = wordFactors[square]!
      for (let child = trie.firstChild[node]!; child !== NO_NODE; child = trie.nextSibling[child]!) {
        const candidates = options[trie.character[child]!]
        if (!candidates) continue
        for (const option of candidates) {
          if (option.stock.left === 0 || !(allowed & option.bit)) continue
          const next = trie.follow(child, option.rest)
          if (next === NO_NODE) continue
          const added = option.points * letterFactors[square]!
          const crossed = crossPoints === null ? 0 : (crossPoints + added) * wordFactor
          option.stock.left--
          laid.push({ pos: positionOf(square), tile: option.tile })
          extend(index + 1, next, points + added, factor * wordFactor, crossScore + crossed, crossPoints !== null)
          laid.pop()
          option.stock.left++
        }
      }
    }
    extend(start, ROOT, 0, 1, 0, false)
  }

  for (const direction of ['across', 'down'] as const) {
    for (const line of linesOf(board, direction, lexicon)) {
      for (const start of line.keys()) {
        const anchor = line.findIndex((cell, index) => index >= start && cell.isAnchor)
        if (anchor >= 0 && anchor - start <= rack.length && !line[start - 1]?.tile)
          search(line, direction, start, anchor)
      }
    }
  }
  return moves
}
