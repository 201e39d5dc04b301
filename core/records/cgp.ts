// CGP is the one line in which other programs pass a position round.
import { BOARD_SIZE, type Board } from '../game/board'
import { MAX_PLAYERS, MIN_PLAYERS } from '../game/limits'
import { plainLine } from '../game/plainLine'
import { TOURNAMENT_RULES, type Rules, type RulesInput } from '../game/rules'
import { rulesSchema } from '../game/rulesSchema'
import { checked } from '../game/schema'
import { BLANK_KEY, keyOf, letterOf, RACK_SIZE } from '../game/tiles'
import type { Tile } from '../game/types'
import type { KnownTiles } from '../languages/tileSets'
import { CgpError, type CgpField } from './cgpError'
import { fieldsOf } from './cgpFields'
import { checkUsualGame, readRuleOptions, withRuleOptions } from './cgpRules'
import { readSeats, seatsOptions, type CgpSeats } from './cgpSeats'
import { EXTRAS_NAME } from './extras'
import { readExtras, type Extras } from './extrasReader'
import { quoted } from './gcgError'
import { distributionFor, distributionOf } from './gcgFormat'
import { canBlankBe, createTileReader, setsCalled, type TileReader } from './gcgTiles'
import { bracketed } from './gcgWriter'

/** One position, for 2 to 4 players. */
export interface CgpPosition extends CgpSeats {
  board: Board
  /** Starting with the player to move. One that is not known is empty. */
  racks: readonly (readonly Tile[])[]
  /** In the order of the racks. */
  scores: readonly number[]
  /** How many turns in a row scored nothing before this one. */
  scorelessTurns: number
  tileSet: KnownTiles
  rules: Rules
  /** The word list's name. */
  lexicon?: string
}

/** A position as a host may make it. Any rules that it leaves out are the house rules. */
export type CgpPositionInput = Omit<CgpPosition, 'rules'> & { rules?: RulesInput | null }

const SCORE = /^[-+]?\d{1,6}$/
const COUNT = /^\d{1,3}$/

function readRow(text: string, row: number, tiles: TileReader): Board {
  const runs = (text.match(/\d+|\D+/g) ?? []).map((run): Board | number => {
    if (/\d/.test(run)) return Number(run)
    const refuse = (): never => {
      throw new CgpError('board', 'notATile', { text: quoted(run) })
    }
    return tiles.word(run, refuse).map((tile) => tile ?? refuse())
  })
  const count = runs.reduce<number>((sum, run) => sum + (typeof run === 'number' ? run : run.length), 0)
  if (count !== BOARD_SIZE) throw new CgpError('board', 'rowLength', { row, count, size: BOARD_SIZE })
  return runs.flatMap((run) => (typeof run === 'number' ? Array.from<undefined>({ length: run }) : run))
}

function readBoard(rows: readonly string[], tiles: TileReader): Board {
  if (rows.length !== BOARD_SIZE) throw new CgpError('board', 'rowCount', { count: rows.length, size: BOARD_SIZE })
  return rows.flatMap((row, index) => readRow(row, index + 1, tiles))
}

function readRacks(racks: readonly string[], tiles: TileReader): Tile[][] {
  if (!racks.length) throw new CgpError('racks', 'missing')
  if (racks.length < MIN_PLAYERS || racks.length > MAX_PLAYERS)
    throw new CgpError('racks', 'rackCount', { count: racks.length, most: MAX_PLAYERS })
  return racks.map((rack) => {
    // A record's reader takes a third blank for a placeholder, which a position does not have.
    const read = rack.split(/(\?)/).flatMap((run) =>
      tiles.rack(run, Infinity, (_, facts) => {
        throw new CgpError('racks', 'notATile', facts)
      }),
    )
    if (read.length > RACK_SIZE) throw new CgpError('racks', 'longRack', { text: quoted(rack), most: RACK_SIZE })
    return read
  })
}

function readScores(scores: readonly string[], racks: number): number[] {
  const bad = scores.find((score) => !SCORE.test(score))
  if (bad !== undefined) throw new CgpError('scores', 'notAScore', { text: quoted(bad) })
  if (scores.length !== racks) throw new CgpError('scores', 'scoreCount', { count: scores.length, racks })
  return scores.map(Number)
}

function readScorelessTurns(text: string): number {
  if (!text) throw new CgpError('scorelessTurns', 'missing')
  if (!COUNT.test(text)) throw new CgpError('scorelessTurns', 'notACount', { text: quoted(text) })
  return Number(text)
}

/** Throws unless `set` has all these tiles at once. */
function checkTiles(set: KnownTiles, byField: readonly [CgpField, Board][]): void {
  const used: Record<string, number> = {}
  for (const [field, tiles] of byField) {
    for (const tile of tiles.filter((held) => !!held)) {
      const [letter, key] = [letterOf(tile), keyOf(tile)]
      const isInSet = tile.type === 'blank' ? canBlankBe(letter, set) : set.alphabet.includes(letter)
      if (letter && !isInSet) throw new CgpError(field, 'notInSet', { letter })
      const [count, most] = [(used[key] = (used[key] ?? 0) + 1), set.counts![key] ?? 0]
      if (count > most)
        throw new CgpError(field, 'tooManyOfTile', { letter: key === BLANK_KEY ? '?' : key, count, most })
    }
  }
}

function extrasIn(options: ReadonlyMap<string, string>, base: Rules): Extras | undefined {
  const text = options.get(EXTRAS_NAME)
  const extras = text === undefined ? undefined : readExtras(text, base)
  if (extras === null) throw new CgpError('options', 'badExtras')
  return extras
}

/** Throws a `CgpError` that names the field. */
export function readCgp(text: string): CgpPosition {
  const fields = fieldsOf(text)
  const { options } = fields
  checkUsualGame(options)
  const ownSet = extrasIn(options, TOURNAMENT_RULES)?.tileSet
  const tiles = createTileReader(ownSet?.language ?? 'en')
  const board = readBoard(fields.rows, tiles)
  if (fields.racks.length && !fields.scores.length) throw new CgpError('scores', 'missing')
  const racks = readRacks(fields.racks, tiles)
  const scores = readScores(fields.scores, racks.length)
  const scorelessTurns = readScorelessTurns(fields.scorelessTurns)

  const lexicon = options.get('lex')
  const distribution = options.get('ld') || distributionFor(lexicon)
  const namedSet = ownSet ?? setsCalled(distribution)[0]
  if (!namedSet?.counts) throw new CgpError('options', 'unknownSet', { text: quoted(distribution ?? EXTRAS_NAME) })
  const settled = tiles.settle(ownSet ?? distribution)
  // If no set of ours has every letter, the check says which one the named set lacks.
  const tileSet = settled.counts ? settled : namedSet
  checkTiles(tileSet, [
    ['board', board],
    ['racks', racks.flat()],
  ])
  const standard = readRuleOptions(options, tileSet, racks.length)
  const rules = extrasIn(options, standard)?.rules ?? standard
  return {
    board,
    racks,
    scores,
    scorelessTurns,
    tileSet,
    rules,
    ...(lexicon && { lexicon }),
    ...readSeats(options, racks.length),
  }
}

function rowText(row: Board, language: string): string {
  const symbolOf = (tile: Tile): string =>
    bracketed(tile.type === 'blank' ? letterOf(tile).toLocaleLowerCase(language) : tile.letter)
  return Array.from(row, (tile) => (tile ? symbolOf(tile) : ' '))
    .join('')
    .replace(/ +/g, (empty) => String(empty.length))
}

function rackText(rack: readonly Tile[]): string {
  return rack.map((tile) => (tile.type === 'blank' ? '?' : bracketed(tile.letter))).join('')
}

export function writeCgp(position: CgpPositionInput): string {
  const { board, racks, scores, scorelessTurns, tileSet, lexicon } = position
  const rules = checked('position.rules', rulesSchema, position.rules)
  const rows = Array.from({ length: BOARD_SIZE }, (_, row) => board.slice(row * BOARD_SIZE, (row + 1) * BOARD_SIZE))
  const names = { lex: plainLine(lexicon?.replaceAll(';', ' ')), ld: distributionOf(tileSet) ?? '' }
  const options = withRuleOptions(
    new Map(Object.entries(names).filter(([, name]) => name)),
    rules,
    tileSet,
    racks.length,
  )
  return [
    rows.map((row) => rowText(row, tileSet.language)).join('/'),
    racks.map(rackText).join('/'),
    scores.join('/'),
    scorelessTurns,
    ...[...options, ...seatsOptions(position)].map(([name, value]) => `${name} ${value};`),
  ].join(' ')
}
