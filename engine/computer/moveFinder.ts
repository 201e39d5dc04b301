import { positionOf, type Board } from '../../core/game/board'
import { HOUSE_RULES, type Rules } from '../../core/game/rules'
import { blank } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import type { Placement, Tile } from '../../core/game/types'
import { lowestBit, OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { gridOf } from './grid'
import { indexRack, type RackIndex } from './rackIndex'
import { forEachPlay, type EncodedPlay } from './search'

export interface FoundMove {
  placements: Placement[]
  score: number
}

export function placementsOf(
  { count, squares, codes, slots }: EncodedPlay,
  rackIndex: RackIndex,
  { alphabet }: TileSet,
): Placement[] {
  return squares.slice(0, count).map((square, index) => {
    const slot = slots[index]!
    const tile = slot & rackIndex.blanks ? blank(alphabet[codes[index]!]) : rackIndex.tiles[lowestBit(slot)]!
    return { pos: positionOf(square), tile }
  })
}

/** Every legal move, once each, with its score. */
export function findMoves(
  board: Board,
  rack: readonly Tile[],
  { graph, tileSet }: Lexicon,
  rules: Rules = HOUSE_RULES,
): FoundMove[] {
  const rackIndex = indexRack(rack, tileSet)
  const moves: FoundMove[] = []
  forEachPlay(gridOf(board, tileSet, rules), rackIndex, graph, OFFENSIVE, (play) => {
    moves.push({ placements: placementsOf(play, rackIndex, tileSet), score: play.score })
  })
  return moves
}
