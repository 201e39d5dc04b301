import { positionOf, type Board } from '../../core/game/board'
import { blank } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import type { Placement, Tile } from '../../core/game/types'
import { lowestBit, OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { gridOf } from './grid'
import { handOf, type Hand } from './hand'
import { forEachPlay, type Play } from './search'

export interface FoundMove {
  placements: Placement[]
  score: number
}

export function placementsOf({ count, squares, codes, slots }: Play, hand: Hand, { alphabet }: TileSet): Placement[] {
  return squares.slice(0, count).map((square, index) => {
    const slot = slots[index]!
    const tile = slot & hand.blanks ? blank(alphabet[codes[index]!]) : hand.tiles[lowestBit(slot)]!
    return { pos: positionOf(square), tile }
  })
}

/** Every legal move, once each, with its score. */
export function findMoves(board: Board, rack: readonly Tile[], { graph, tileSet }: Lexicon): FoundMove[] {
  const hand = handOf(rack, tileSet)
  const moves: FoundMove[] = []
  forEachPlay(gridOf(board, tileSet), hand, graph, OFFENSIVE, (play) => {
    moves.push({ placements: placementsOf(play, hand, tileSet), score: play.score })
  })
  return moves
}
