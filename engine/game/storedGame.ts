// A game as a host stores it. It holds each move's outcome, so that opening it judges no move again.
import * as v from 'valibot'
import { EMPTY_BOARD, positionOf, SQUARE_COUNT, squareAt, squareName } from '../../core/game/board'
import type { Play, ScoredMove } from '../../core/game/game'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../core/game/limits'
import type { Rules } from '../../core/game/rules'
import { rulesSchema } from '../../core/game/rulesSchema'
import { badInput, checked } from '../../core/game/schema'
import { sum } from '../../core/game/scoring'
import { blank, BLANK_KEY, letterOf } from '../../core/game/tiles'
import type { Direction, MoveSummary, Tile, WordScore } from '../../core/game/types'
import { LANGUAGES } from '../../core/languages/languages'
import type { TileSet } from '../../core/languages/tileSets'
import { storedTileSetSchema, tileSetOfGame, type GameTiles } from '../../core/languages/tileSetSchema'
import type { Match } from '../rules/match'

/** New optional fields keep it. Any other change needs a new version, and a reader for the old one. */
export const GAME_VERSION = 1

// Tiles are written as their keys with spaces between, and a played blank with its letter: `CH A _ _T`.

interface StoredPlay {
  tiles: string
  /** Where each tile went. */
  squares: number[]
  direction: Direction
  /** The main word's squares. */
  line: number[]
  score: number
  words: WordScore[]
}

interface StoredTurn {
  type: MoveSummary['type']
  seat: number
  rack: string
  /** Tiles in the bag after it. */
  left: number
  exchanged?: string
  play?: StoredPlay
  /** Gained or lost by a row that is no play. */
  points?: number
  /** Of a play that is challenged off, those that were not good, with spaces between. */
  unknownWords?: string
}

/** A whole game, racks and bag included, as plain JSON. What is empty is left out, as some databases would drop it. */
export interface Game extends GameTiles {
  version: number
  /** Those that are not the house rules. */
  rules?: Partial<Rules>
  names: string[]
  seed?: number
  /** In milliseconds since the Unix epoch. A seeded game has none, so that it is the same each time. */
  dealtAt?: number
  bag: string
  racks: string[]
  turns?: StoredTurn[]
  endBonuses?: number[]
  clock?: { remainingMs: number[]; since: number }
}

const TURN_TYPES: readonly StoredTurn['type'][] = [
  'boardMove',
  'exchange',
  'pass',
  'resign',
  'challengedOff',
  'challengeBonus',
  'lostChallenge',
  'timePenalty',
  'timeOut',
]

function isSquare(square: number): boolean {
  return Number.isInteger(square) && square >= 0 && square < SQUARE_COUNT
}

function isPlay({ tiles, squares, direction, line, score, words }: StoredPlay): boolean {
  return (
    typeof tiles === 'string' &&
    [squares, line].every((list) => Array.isArray(list) && list.length > 0 && list.every(isSquare)) &&
    (direction === 'across' || direction === 'down') &&
    Number.isInteger(score) &&
    Array.isArray(words) &&
    words.every((made) => typeof made?.word === 'string' && Number.isInteger(made.score))
  )
}

// Every call reads every turn, and a schema for them would cost more than the move itself.
function isTurn({ type, seat, rack, left, exchanged = '', play, points = 0, unknownWords = '' }: StoredTurn): boolean {
  return (
    TURN_TYPES.includes(type) &&
    Number.isInteger(seat) &&
    Number.isInteger(left) &&
    typeof rack === 'string' &&
    typeof exchanged === 'string' &&
    typeof unknownWords === 'string' &&
    Number.isInteger(points) &&
    (play ? type === 'boardMove' && isPlay(play) : type !== 'boardMove')
  )
}

const GameSchema: v.GenericSchema<Omit<Game, 'rules'>> = v.object({
  version: v.literal(GAME_VERSION),
  language: v.picklist(LANGUAGES),
  tileSet: v.optional(storedTileSetSchema),
  names: v.pipe(v.array(v.string()), v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
  seed: v.optional(v.number()),
  dealtAt: v.optional(v.number()),
  bag: v.string(),
  racks: v.array(v.string()),
  turns: v.optional(v.array(v.custom<StoredTurn>((turn) => !!turn && isTurn(turn as StoredTurn), 'is not a turn'))),
  endBonuses: v.optional(v.array(v.number())),
  clock: v.optional(v.object({ remainingMs: v.array(v.number()), since: v.number() })),
})

function writeTiles(tiles: readonly Tile[]): string {
  return tiles.map((tile) => (tile.type === 'blank' ? BLANK_KEY : '') + letterOf(tile)).join(' ')
}

function writeTurn({ type, seat, own, tilesRemaining, play, score, words, unknownWords }: ScoredMove): StoredTurn {
  const turn: StoredTurn = { type, seat, rack: writeTiles(own!.rack), left: tilesRemaining }
  if (own!.exchanged) turn.exchanged = writeTiles(own!.exchanged)
  if (unknownWords) turn.unknownWords = unknownWords.join(' ')
  if (!play && score) turn.points = score
  if (play) {
    turn.play = {
      tiles: writeTiles(play.placements.map(({ tile }) => tile)),
      squares: play.placements.map(({ pos }) => squareAt(pos)),
      direction: play.direction,
      line: [...play.squares],
      score,
      words: [...words],
    }
  }
  return turn
}

/** `before`, brought up to date with a match that has gone on from it. */
export function writeGame(before: Omit<Game, 'bag' | 'racks'>, match: Match): Game {
  const written = before.turns ?? []
  const game: Game = { ...before, bag: writeTiles(match.bag), racks: match.racks.map(writeTiles) }
  if (match.turns.length) game.turns = [...written, ...match.turns.slice(written.length).map(writeTurn)]
  if (match.clock) game.clock = { remainingMs: [...match.clock.remainingMs], since: match.clock.since! }
  if (match.endBonuses) game.endBonuses = [...match.endBonuses]
  return game
}

function damaged(reason: string): TypeError {
  return badInput('game', `is damaged: ${reason}`)
}

function checkShape(game: Game): void {
  if (typeof game !== 'object' || !game) {
    throw badInput('game', 'must be the object that newGame or makeMove gave. Parse it first if it is stored as text')
  }
  if (game.version > GAME_VERSION) {
    throw badInput('game', `has version ${game.version}, and this release reads ${GAME_VERSION}. Update wordify-ui`)
  }
  const [issue] = v.safeParse(GameSchema, game, { abortEarly: true }).issues ?? []
  if (issue) throw damaged(`${v.getDotPath(issue)}: ${issue.message}`)
  const { names, racks, endBonuses = names, clock, rules } = game
  const bySeat = [racks, endBonuses, clock?.remainingMs ?? names]
  if (bySeat.some(({ length }) => length !== names.length)) throw damaged('its seats do not add up')
  if (!clock !== !rules?.clock) throw damaged('its clock and its rules do not agree')
}

function readTiles(text: string, { values }: TileSet): Tile[] {
  return (text ? text.split(' ') : []).map((key) => {
    if (key === BLANK_KEY) return blank()
    const letter = key[0] === BLANK_KEY ? key.slice(1) : key
    const value = values[letter]
    if (typeof value !== 'number') throw damaged(`"${key}" is not a tile`)
    return letter === key ? { type: 'letter', letter, value } : blank(letter)
  })
}

/** Lays the play on `board` too. */
function readPlay(
  { tiles: text, squares, direction, line }: StoredPlay,
  board: (Tile | undefined)[],
  tileSet: TileSet,
): Play {
  const tiles = readTiles(text, tileSet)
  if (tiles.length !== squares.length) throw damaged('a play is incomplete')
  const placements = squares.map((square, index) => {
    if (board[square]) throw damaged(`two tiles lie on ${squareName(square)}`)
    board[square] = tiles[index]
    return { pos: positionOf(square), tile: tiles[index]! }
  })
  return { placements, direction, squares: line }
}

function checkTileCount({ board, bag, racks }: Match, { counts }: TileSet): void {
  const found = board.filter(Boolean).length + bag.length + sum(racks.map((rack) => rack.length))
  const expected = sum(Object.values(counts))
  if (found !== expected) throw damaged(`it has ${found} tiles, and the set has ${expected}`)
}

/** The match, less its past racks. Throws a `TypeError` for a game that is damaged, or from a later release. */
export function readGame(game: Game): Match {
  checkShape(game)
  const tileSet = tileSetOfGame(game)
  const board = [...EMPTY_BOARD]
  const scores = game.names.map(() => 0)
  const turns = (game.turns ?? []).map((turn, index, all): ScoredMove => {
    const { type, seat, left, play, exchanged } = turn
    if (!(seat in scores)) throw damaged(`there is no seat ${seat}`)
    const score = play?.score ?? turn.points ?? 0
    if (type === 'challengedOff') for (const square of all[index - 1]?.play?.squares ?? []) board[square] = undefined
    scores[seat]! += score
    return {
      type,
      seat,
      score,
      words: play?.words ?? [],
      play: play && readPlay(play, board, tileSet),
      count: exchanged?.split(' ').length,
      unknownWords: turn.unknownWords?.split(' '),
      // A challenge needs the rack that the last play was made from.
      own: index === all.length - 1 ? { rack: readTiles(turn.rack, tileSet) } : undefined,
      scores: [...scores],
      tilesRemaining: left,
    }
  })
  const match = {
    rules: checked('game.rules', rulesSchema, game.rules),
    board,
    bag: readTiles(game.bag, tileSet),
    racks: game.racks.map((rack) => readTiles(rack, tileSet)),
    scores: scores.map((score, seat) => score + (game.endBonuses?.[seat] ?? 0)),
    turns,
    endBonuses: game.endBonuses ?? null,
    clock: game.clock,
  }
  checkTileCount(match, tileSet)
  return match
}

/** The match with the rack behind each move, which only a record needs. */
export function readWholeGame(game: Game): Match {
  const match = readGame(game)
  const read = (text: string): Tile[] => readTiles(text, tileSetOfGame(game))
  const turns = (game.turns ?? []).map(({ rack, exchanged }, index) => ({
    ...match.turns[index]!,
    own: { rack: read(rack), exchanged: exchanged ? read(exchanged) : undefined },
  }))
  return { ...match, turns }
}
