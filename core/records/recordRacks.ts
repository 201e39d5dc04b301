import { tilesOfPlay, type GameRecord, type RecordAction, type RecordRack, type RecordTurn } from './record'
import { blank, BLANK_KEY, keyOf, RACK_SIZE, withoutTiles, type LetterTable } from '../game/tiles'
import type { KnownTiles } from '../languages/tileSets'
import type { Tile } from '../game/types'

/** As many of each tile as `counts` says. */
export function tilesCounted(counts: LetterTable, { values }: KnownTiles): Tile[] {
  return Object.entries(counts).flatMap(([letter, count]) =>
    Array<Tile>(count).fill(letter === BLANK_KEY ? blank() : { type: 'letter', letter, value: values[letter] ?? 0 }),
  )
}

/** The tiles that a turn takes from the rack. */
export function tilesUsed(turn: RecordAction): readonly Tile[] {
  return 'play' in turn ? tilesOfPlay(turn.play) : turn.type === 'exchange' ? turn.tiles : []
}

function isPlainLetter(tile: Tile): boolean {
  return /^[A-Z]$/.test(keyOf(tile))
}

/**
 * A rack for each turn that the format wants one for. Where the record has none, it is the tiles that the player is
 * known to have held, from their next play or the end of the game, or else unseen tiles as a stand-in.
 */
export function racksToWrite({ players, turns, tileSet }: GameRecord): RecordRack[] {
  const { counts, alphabet } = tileSet
  const neverPlayed = withoutTiles(
    tilesCounted(counts ?? {}, tileSet),
    turns.flatMap((turn) => ('play' in turn ? tilesUsed(turn) : [])),
  )
  const anyTile = tilesCounted({ [alphabet[0] ?? 'A']: 1 }, tileSet)
  // What each player holds, going back from the end.
  const held = players.map(
    ({ rack = [] }, seat): RecordRack =>
      turns.find((turn) => turn.seat === seat && turn.type === 'endPenalty')?.rack ?? { tiles: rack, kind: 'partial' },
  )

  function unseen(): Tile[] {
    return withoutTiles(
      neverPlayed,
      held.flatMap(({ tiles }) => tiles),
    )
  }

  /** Macondo takes an exchange by number only from a rack of at least that many tiles, with a letter from A to Z. */
  function rackToExchange({ seat, rack }: RecordTurn, count: number): RecordRack {
    if (rack.tiles.length >= count && rack.tiles.some(isPlainLetter)) return rack
    const likeliest = rack.tiles.length ? rack.tiles : held[seat]!.tiles
    const letters = [...likeliest, ...withoutTiles(unseen(), rack.tiles), ...tilesCounted({ A: RACK_SIZE }, tileSet)]
    return { tiles: letters.filter(isPlainLetter).slice(0, count), kind: 'standIn' }
  }

  function rackFor(turn: RecordTurn): RecordRack {
    const { type, seat, rack } = turn
    const used = tilesUsed(turn)
    const next = held[seat]!
    if (type === 'timePenalty' || (type === 'endBonus' && turn.tiles.length)) return rack
    if (type === 'exchange' && !used.length) return (held[seat] = rackToExchange(turn, turn.count || 1))
    if (rack.tiles.length) return (held[seat] = rack)
    if (used.length) return (held[seat] = { tiles: used, kind: 'partial' })
    if (next.tiles.length) return next
    return (held[seat] = { tiles: [...unseen(), ...anyTile].slice(0, 1), kind: 'standIn' })
  }

  return [...turns].reverse().map(rackFor).reverse()
}
