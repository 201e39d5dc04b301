import * as v from 'valibot'
import type { Move } from '../../core/game/move'
import {
  byType,
  integer,
  letterSchema,
  list,
  mapped,
  orElse,
  positionSchema,
  tileSchema,
  type Schema,
} from '../../core/game/schema'
import { blank, keyOf, letterOf, RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import type { TileSet } from '../../core/languages/tileSets'
import { tileOf } from '../rules/bag'
import { Refusal } from '../rules/refusal'

/** The set gives a letter its value, so none need be sent. */
const letterTile = mapped(v.object({ letter: letterSchema }), ({ letter }): Tile => ({
  type: 'letter',
  letter,
  value: 0,
}))
const sentTile: Schema<Tile> = v.lazy((tile) => (Object(tile).type === 'letter' ? letterTile : tileSchema))

const MoveSchema = byType<Move>({
  boardMove: mapped(
    v.object({ placements: list(v.object({ pos: positionSchema, tile: sentTile }), RACK_SIZE) }),
    ({ placements }): Move => ({ type: 'boardMove', placements }),
  ),
  exchange: mapped(v.object({ exchanged: list(sentTile, RACK_SIZE, 1) }), ({ exchanged }): Move => ({
    type: 'exchange',
    exchanged,
  })),
  pass: mapped(v.unknown(), (): Move => ({ type: 'pass' })),
  challenge: mapped(v.unknown(), (): Move => ({ type: 'challenge' })),
  resign: mapped(v.unknown(), (): Move => ({ type: 'resign' })),
})

const CountSchema = v.object({ moveCount: orElse(integer(0), null) })

function parsed<Output>(schema: Schema<Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  throw new Refusal('Bad move', 'malformed', [v.getDotPath(result.issues[0]) ?? 'type'])
}

/** Throws a `Refusal` for a move that was made on another history than one of `length` rows. */
export function checkMoveCount(input: unknown, length: number): void {
  if ((parsed(CountSchema, input).moveCount ?? length) !== length) throw new Refusal('Stale move', 'staleMove')
}

function playedTile(sent: Tile, tileSet: TileSet): Tile {
  if (!letterOf(sent)) return sent
  const tile = tileOf(tileSet, letterOf(sent))
  return sent.type === 'blank' ? blank(letterOf(tile)) : tile
}

/** A stranger's move, made of the set's own tiles. Throws a `Refusal` if it is no move at all. */
export function readMove(input: unknown, tileSet: TileSet): Move {
  const move = parsed(MoveSchema, input)
  switch (move.type) {
    case 'boardMove':
      return { ...move, placements: move.placements.map(({ pos, tile }) => ({ pos, tile: playedTile(tile, tileSet) })) }
    case 'exchange':
      return { ...move, exchanged: move.exchanged.map((tile) => tileOf(tileSet, keyOf(tile))) }
    default:
      return move
  }
}
