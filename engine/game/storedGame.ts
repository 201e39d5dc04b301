// A game as a host stores it. It holds each move's outcome, so that opening it judges no move again.
import * as v from 'valibot'
import { EMPTY_BOARD, positionOf, runThrough, SQUARE_COUNT, squareAt } from '../../core/game/board'
import type { Play, ScoredMove } from '../../core/game/game'
import { MAX_PLAYERS } from '../../core/game/limits'
import { badInput } from '../../core/game/schema'
import { blank, BLANK_KEY, keyOf, letterOf } from '../../core/game/tiles'
import type { Direction, Tile } from '../../core/game/types'
import { LANGUAGES, TILE_SETS, type Language } from '../../core/languages/languages'
import type { TileSet } from '../../core/languages/tileSets'
import type { Match } from '../rules/referee'

/** New optional fields keep it. Any other change needs a new version, and a reader for the old one. */
export const GAME_VERSION = 1

export const MIN_PLAYERS = 2

/** Tiles are written as their keys with spaces between, and a played blank with its letter: `CH A _ _T`. */
interface StoredTurn {
  type: ScoredMove['type']
  seat: number
  rack: string
  /** Tiles in the bag after it. */
  left: number
  exchanged?: string
  play?: { tiles: string; squares: number[]; direction: Direction; score: number; words: string[]; scores: number[] }
}

/** A whole game, racks and bag included, as plain JSON. What is empty is left out, as some databases would drop it. */
export interface Game {
  version: number
  language: Language
  names: string[]
  seed?: number
  bag: string
  racks: string[]
  turns?: StoredTurn[]
  endBonuses?: number[]
}

const numbers = v.array(v.number())
const strings = v.array(v.string())

const GameSchema: v.GenericSchema<Game> = v.object({
  version: v.literal(GAME_VERSION),
  language: v.picklist(LANGUAGES),
  names: v.pipe(strings, v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
  seed: v.optional(v.number()),
  bag: v.string(),
  racks: strings,
  turns: v.optional(
    v.array(
      v.object({
        type: v.picklist(['boardMove', 'exchange', 'pass']),
        seat: v.number(),
        rack: v.string(),
        left: v.number(),
        exchanged: v.optional(v.string()),
        play: v.optional(
          v.object({
            tiles: v.string(),
            squares: numbers,
            direction: v.picklist(['across', 'down']),
            score: v.number(),
            words: strings,
            scores: numbers,
          }),
        ),
      }),
    ),
  ),
  endBonuses: v.optional(numbers),
})

function writeTiles(tiles: readonly Tile[]): string {
  return tiles.map((tile) => (tile.type === 'blank' ? BLANK_KEY : '') + letterOf(tile)).join(' ')
}

function writeTurn({ type, seat, own, tilesRemaining, play, score, words }: ScoredMove): StoredTurn {
  const turn: StoredTurn = { type, seat, rack: writeTiles(own!.rack), left: tilesRemaining }
  if (own!.exchanged) turn.exchanged = writeTiles(own!.exchanged)
  if (play) {
    turn.play = {
      tiles: writeTiles(play.placements.map(({ tile }) => tile)),
      squares: play.placements.map(({ pos }) => squareAt(pos)),
      direction: play.direction,
      score,
      words: words.map(({ word }) => word),
      scores: words.map((word) => word.score),
    }
  }
  return turn
}

/** `before`, brought up to date with a match that has gone on from it. */
export function writeGame(before: Omit<Game, 'bag' | 'racks'>, match: Match): Game {
  const written = before.turns ?? []
  const game: Game = { ...before, bag: writeTiles(match.bag), racks: match.racks.map(writeTiles) }
  if (match.turns.length) game.turns = [...written, ...match.turns.slice(written.length).map(writeTurn)]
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
  const { names, racks, endBonuses = names } = game
  if (racks.length !== names.length || endBonuses.length !== names.length) throw damaged('its seats do not add up')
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
function readPlay(stored: NonNullable<StoredTurn['play']>, board: (Tile | undefined)[], tileSet: TileSet): Play {
  const { squares, direction, words, scores } = stored
  const tiles = readTiles(stored.tiles, tileSet)
  if (!tiles.length || tiles.length !== squares.length || words.length !== scores.length) {
    throw damaged('a play is incomplete')
  }
  const placements = squares.map((square, index) => {
    if (!Number.isInteger(square) || square < 0 || square >= SQUARE_COUNT || board[square]) {
      throw damaged(`no tile can lie on square ${square}`)
    }
    board[square] = tiles[index]
    return { pos: positionOf(square), tile: tiles[index]! }
  })
  return { placements, direction, squares: runThrough(board, squares[0]!, direction) }
}

function checkTiles({ board, bag, racks }: Match, { counts }: TileSet): void {
  const found = new Map<string, number>()
  for (const tiles of [board, bag, ...racks]) {
    for (const tile of tiles) if (tile) found.set(keyOf(tile), (found.get(keyOf(tile)) ?? 0) + 1)
  }
  const wrong = Object.keys(counts).find((key) => found.get(key) !== counts[key])
  if (wrong) throw damaged(`it has ${found.get(wrong) ?? 0} of the tile ${wrong}, and the set has ${counts[wrong]}`)
}

/** Throws a `TypeError` for a game that is damaged, or from a later release. */
export function readGame(game: Game): Match {
  checkShape(game)
  const tileSet = TILE_SETS[game.language]
  const board = [...EMPTY_BOARD]
  const scores = game.names.map(() => 0)
  const turns = (game.turns ?? []).map(({ type, seat, rack, left, exchanged, play }): ScoredMove => {
    if (!(seat in scores)) throw damaged(`there is no seat ${seat}`)
    if ((type === 'boardMove') !== !!play) throw damaged('a play is incomplete')
    const score = play?.score ?? 0
    scores[seat]! += score
    return {
      type,
      seat,
      score,
      words: play?.words.map((word, index) => ({ word, score: play.scores[index]! })) ?? [],
      play: play && readPlay(play, board, tileSet),
      own: { rack: readTiles(rack, tileSet), exchanged: exchanged ? readTiles(exchanged, tileSet) : undefined },
      scores: [...scores],
      tilesRemaining: left,
    }
  })
  const match = {
    board,
    bag: readTiles(game.bag, tileSet),
    racks: game.racks.map((rack) => readTiles(rack, tileSet)),
    scores: scores.map((score, seat) => score + (game.endBonuses?.[seat] ?? 0)),
    turns,
    endBonuses: game.endBonuses ?? null,
  }
  checkTiles(match, tileSet)
  return match
}
