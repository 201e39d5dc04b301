import { tilesOfPlay, type GameRecord, type RecordAction, type RecordRack, type RecordTurn } from './record'
import { positionsOf } from './recordPositions'
import { isChallengedOff } from '../game/history'
import { blank, BLANK_KEY, keyOf, RACK_SIZE, unassigned, withoutTiles, type LetterTable } from '../game/tiles'
import { takesTurn } from '../game/turnOrder'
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
export function racksToWrite(record: GameRecord): RecordRack[] {
  const { players, turns, tileSet } = record
  const positions = positionsOf(record)
  const { counts, alphabet } = tileSet
  const neverPlayed = withoutTiles(
    tilesCounted(counts ?? {}, tileSet),
    turns.flatMap((turn) => ('play' in turn ? tilesUsed(turn) : [])),
  )
  const anyTile = tilesCounted({ [alphabet[0] ?? 'A']: 1 }, tileSet)
  // What each player holds, going back from the end.
  const held = players.map(({ rack = [] }, seat): RecordRack => {
    const penalty = turns.find((turn) => turn.seat === seat && turn.type === 'endPenalty')
    const bonus = turns.find((turn) => turn.type === 'endBonus')
    const left = players.length === 2 && bonus && bonus.seat !== seat ? bonus.tiles : rack
    return penalty?.rack ?? { tiles: left, kind: 'partial' }
  })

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

  /** Once the bag is empty, a player held what they played and what they held next. Woogles needs all of it. */
  function endgameRack(turn: RecordTurn, index: number): RecordRack | undefined {
    const { tilesRemaining, rackSizes } = positions[index]!
    const next = held[turn.seat]!
    const spent = isChallengedOff(turns, index) ? [] : tilesUsed(turn)
    const tiles = [...next.tiles, ...spent.map(unassigned)]
    const isShort = tilesRemaining === 0 && takesTurn(turn) && turn.rack.kind === 'partial'
    const fits = tiles.length === rackSizes[turn.seat] && !withoutTiles(turn.rack.tiles, tiles).length
    return isShort && fits && next.kind !== 'standIn' ? { tiles, kind: 'whole' } : undefined
  }

  function rackFor(turn: RecordTurn, index: number): RecordRack {
    const { type, seat, rack } = turn
    const used = tilesUsed(turn)
    const next = held[seat]!
    if (type === 'timePenalty' || (type === 'endBonus' && turn.tiles.length)) return rack
    if (type === 'exchange' && !used.length) return (held[seat] = rackToExchange(turn, turn.count || 1))
    const whole = endgameRack(turn, index)
    if (whole) return (held[seat] = whole)
    if (rack.tiles.length) return (held[seat] = rack)
    if (used.length) return (held[seat] = { tiles: used, kind: 'partial' })
    if (next.tiles.length) return next
    return (held[seat] = { tiles: [...unseen(), ...anyTile].slice(0, 1), kind: 'standIn' })
  }

  return [...turns]
    .reverse()
    .map((turn, back) => rackFor(turn, turns.length - 1 - back))
    .reverse()
}
