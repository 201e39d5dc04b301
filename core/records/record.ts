import type { Play, Seat } from '../game/game'
import type { Rules, RulesInput } from '../game/rules'
import { rulesSchema } from '../game/rulesSchema'
import { checked } from '../game/schema'
import type { KnownTiles } from '../languages/tileSets'
import type { Tile } from '../game/types'

/** What a record knows of a rack. One that it knows nothing of is `partial`, with no tiles. */
export interface RecordRack {
  tiles: readonly Tile[]
  /** A `standIn` is a tile that the player may never have held, written because other programs need a rack. */
  kind: 'whole' | 'partial' | 'standIn'
}

export type RecordAction =
  | { type: 'boardMove'; play: Play }
  /** `tiles` is empty when they are not known, and `count` is `null` when not even their number is. */
  | { type: 'exchange'; tiles: readonly Tile[]; count: number | null }
  | { type: 'pass' }
  /** Takes no turn. If two or more players are left, the rack goes back to the bag and they play on. */
  | { type: 'resign' }
  /** A loss on time, which counts as a resignation. */
  | { type: 'timeOut' }
  /** The turn that a player loses by challenging a good play. */
  | { type: 'lostChallenge' }
  /** `play` is the one whose tiles leave the board. */
  | { type: 'challengedOff'; play: Play }
  | { type: 'challengeBonus' }
  | { type: 'timePenalty' }
  /** Points for going out. `tiles` are those left on the other racks. */
  | { type: 'endBonus'; tiles: readonly Tile[] }
  /** Points lost for the tiles left on the turn's `rack`. */
  | { type: 'endPenalty' }

/** A line of the score sheet: a move, or points gained or lost in another way. */
export type RecordTurn = RecordAction & {
  seat: Seat
  /** The player's tiles before the turn. */
  rack: RecordRack
  /** As written down at the table, which is not always what the rules would give. Negative for a loss. */
  score: number
  total: number
  /** Plain text, which may have several lines. */
  note?: string
}

export interface RecordPlayer {
  name: string
  /** The one word that marks the player's turns in a file. By default it is made from the name. */
  nickname?: string
  /** The tiles held where an unfinished record stops. */
  rack?: readonly Tile[]
}

/** A game, finished or not, as a `.gcg` file holds it. */
export interface GameRecord {
  players: readonly RecordPlayer[]
  turns: readonly RecordTurn[]
  /** For a set that we do not know, `counts` is `null`, and `values` and each tile's value are 0. */
  tileSet: KnownTiles
  rules: Rules
  /** The set's name in the file. By default it follows from `tileSet`. */
  distribution?: string
  title?: string
  description?: string
  id?: string
  lexicon?: string
}

/** A record as a host may make it. Any rules that it leaves out are the house rules. */
export type GameRecordInput = Omit<GameRecord, 'rules'> & { rules?: RulesInput | null }

/** Throws an error that names the field, for rules that are not valid. */
export function withWholeRules(record: GameRecordInput): GameRecord {
  return { ...record, rules: checked('record.rules', rulesSchema, record.rules) }
}

export function tilesOfPlay({ placements }: Play): Tile[] {
  return placements.map(({ tile }) => tile)
}

export function countBlanks(play: Play): number {
  return tilesOfPlay(play).filter(({ type }) => type === 'blank').length
}

/** By turn, the total that its score leads to from the player's last one. The record may give another. */
export function expectedTotals(turns: readonly RecordTurn[]): number[] {
  const totals: number[] = []
  return turns.map(({ seat, score, total }) => {
    const expected = (totals[seat] ?? 0) + score
    totals[seat] = total
    return expected
  })
}

export function isEndOfGame({ type }: RecordAction): boolean {
  return type === 'endBonus' || type === 'endPenalty'
}
