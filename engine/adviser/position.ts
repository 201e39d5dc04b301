import type { AdviserPosition } from '../../core/game/adviser'
import { BOARD_SIZE, EMPTY_BOARD, withPlacements } from '../../core/game/board'
import { mostToExchange } from '../../core/game/rules'
import { rulesSchema } from '../../core/game/rulesSchema'
import { checked } from '../../core/game/schema'
import { blank, BLANK_KEY, letterOf, normaliseLetter, RACK_SIZE, unassigned } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import type { Placement, Tile } from '../../core/game/types'
import type { SeatSituation } from '../computer/situation'

/** The set's own tile, however its letter was written. */
export function knownTile(tile: Tile, { values }: TileSet): Tile {
  const letter = normaliseLetter(letterOf(tile))
  if (tile.type === 'blank' && (!letter || letter === '_')) return blank()
  if (!Object.hasOwn(values, letter)) throw new RangeError(`The adviser's tiles have no letter "${letter}".`)
  return tile.type === 'blank' ? blank(letter) : { type: 'letter', letter, value: values[letter]! }
}

export function knownPlacement({ pos, tile }: Placement, tileSet: TileSet): Placement {
  if (![pos.x, pos.y].every((at) => Number.isInteger(at) && at >= 1 && at <= BOARD_SIZE)) {
    throw new RangeError(`There is no square at x ${pos.x}, y ${pos.y}: each runs from 1 to ${BOARD_SIZE}.`)
  }
  return { pos, tile: knownTile(tile, tileSet) }
}

/** Throws a `RangeError` that names what no game with these tiles could hold. */
export function situationAt(position: AdviserPosition, tileSet: TileSet): SeatSituation {
  const { placedTiles, rack, tilesRemaining } = position
  const rules = checked('position.rules', rulesSchema, position.rules)
  const scorelessTurns = position.scorelessTurns ?? 0
  if (!Number.isInteger(scorelessTurns) || scorelessTurns < 0)
    throw new RangeError('scorelessTurns must be a whole number, from 0.')
  if (rack.length > RACK_SIZE) throw new RangeError(`A rack holds at most ${RACK_SIZE} tiles, not ${rack.length}.`)
  if (!(tilesRemaining >= 0)) throw new RangeError('tilesRemaining must be the number of tiles in the bag.')
  const placements = (placedTiles ?? []).map(({ position, tile }) => knownPlacement({ pos: position, tile }, tileSet))
  const held = rack.map((tile) => unassigned(knownTile(tile, tileSet)))
  // Each blank multiplies the moves to list by the size of the alphabet.
  const [blanks, most] = [held.filter(({ type }) => type === 'blank').length, tileSet.counts[BLANK_KEY] ?? 0]
  if (blanks > most) throw new RangeError(`The rack has ${blanks} blanks, and the tile set has ${most}.`)
  return {
    rules,
    board: withPlacements(EMPTY_BOARD, placements),
    rack: held,
    exchangeable: mostToExchange(rules, tilesRemaining),
    isBagEmpty: tilesRemaining === 0,
    players: 2,
    lead: 0,
    scorelessTurns,
  }
}
