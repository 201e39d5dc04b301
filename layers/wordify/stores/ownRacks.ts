import * as v from 'valibot'
import { type ClientGame, type PastMove, type PrivateRecord } from '../../../core/game/game'
import { list, mapped, tileSchema } from '../../../core/game/schema'
import { keyOf, RACK_SIZE, withoutTiles } from '../../../core/game/tiles'
import { seatsInPlay, seatToMoveAfter, takesTurn } from '../../../core/game/turnOrder'

/** What this browser saw of the player's turns, by each move's place in the history. The next turn's is there too. */
export type OwnRacks = Readonly<Record<number, PrivateRecord>>

export const OWN_RACKS_VERSION = 1

/** The place in the history of the player's next move, unless a row that is no turn comes first. */
export function nextOwnMove({ moves, players, mySeat }: ClientGame): number {
  const seats = seatsInPlay(moves, players.length)
  const turnsAway = seats.indexOf(mySeat!) - seats.indexOf(seatToMoveAfter(moves, players.length))
  return moves.length + ((turnsAway + seats.length) % seats.length)
}

function recordFor({ type, play }: PastMove, record: PrivateRecord | undefined): PrivateRecord | undefined {
  const played = play?.placements.map(({ tile }) => tile) ?? []
  // A rack that cannot make the move is from an earlier game under the same name.
  if (!record || withoutTiles(played, record.rack).length) return undefined
  // The player may have offered an exchange that never arrived, and then made another move.
  return record.exchanged && type !== 'exchange' ? { rack: record.rack } : record
}

/** Gives each move its rack. Where seats share a device, the others' stay hidden until the end. */
export function withOwnRacks(game: ClientGame, racks: OwnRacks): ClientGame {
  // A row that is no turn shifts the turns after it, so a rack noted ahead of one may lie at another player's move.
  let isShifted = false
  const moves = game.moves.map((move, index) => {
    isShifted ||= !takesTurn(move)
    const own = (game.ended && !isShifted) || move.seat === game.mySeat ? recordFor(move, racks[index]) : undefined
    return own === move.own ? move : { ...move, own }
  })
  return moves.every((move, index) => move === game.moves[index]) ? game : { ...game, moves }
}

/** Tiles are stored short, as `C:3 _:0`, since a browser keeps many games. */
export function writeOwnRacks(racks: OwnRacks): string {
  return JSON.stringify({ version: OWN_RACKS_VERSION, racks }, (_, value) =>
    Array.isArray(value) ? value.map((tile) => `${keyOf(tile)}:${tile.value ?? 0}`).join(' ') : value,
  )
}

const tiles = v.pipe(
  mapped(v.string(), (text): unknown =>
    text.split(' ').map((tile) => {
      const [letter, value] = tile.split(':')
      return { letter, value }
    }),
  ),
  list(tileSchema, RACK_SIZE),
)

const storedSchema = v.object({
  version: v.literal(OWN_RACKS_VERSION),
  racks: v.record(v.string(), v.object({ rack: tiles, exchanged: v.optional(tiles) })),
})

/** Throws for a record that is corrupt, or of a version that this release does not know. */
export function readOwnRacks(text: string): OwnRacks {
  return v.parse(storedSchema, JSON.parse(text)).racks
}
