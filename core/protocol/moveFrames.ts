import * as v from 'valibot'
import { BOARD_SIZE, squareAt } from '../game/board'
import type { MoveEvent, Seat, Standing } from '../game/game'
import { MAX_MOVES, MAX_PLAYERS, MIN_PLAYERS } from '../game/limits'
import {
  integer,
  keyword,
  list,
  mapped,
  orElse,
  playerClockSchema,
  positionSchema,
  valuedTileSchema,
  wordScoreSchema,
  type Schema,
} from '../game/schema'
import { isUnassignedBlank, RACK_SIZE } from '../game/tiles'
import type { Placement, PlayerClock } from '../game/types'

export const seatSchema: Schema<Seat> = mapped(integer(1, MAX_PLAYERS), (playerNumber) => playerNumber - 1)

/** Only scores are read here: inside `moveCommands` the names are placeholders. */
export const standingEntries = { score: integer(), endBonus: orElse(integer(), null) }

const standings: Schema<Standing[]> = list(v.object(standingEntries), MAX_PLAYERS, MIN_PLAYERS)
export const clocksSchema: Schema<PlayerClock[] | undefined> = orElse(list(playerClockSchema, MAX_PLAYERS), undefined)
const words = orElse(list(wordScoreSchema, BOARD_SIZE), [])

const placements: Schema<Placement[]> = v.pipe(
  list(v.object({ pos: positionSchema, tile: valuedTileSchema }), RACK_SIZE),
  v.check((placed) => !placed.some(({ tile }) => isUnassignedBlank(tile)), 'holds a blank with no letter'),
  v.check((placed) => new Set(placed.map(({ pos }) => squareAt(pos))).size === placed.length, 'repeats a square'),
)

// `moveNumber` is the number of the next move, counting from 1.
const turnEntries = { moveNumber: integer(2, MAX_MOVES), nowPlaying: seatSchema, clocks: clocksSchema }

const countEntries = { count: orElse(integer(1, RACK_SIZE), undefined) }

function scoreless(
  type: MoveEvent['type'],
  frame: { moveNumber: number; nowPlaying: Seat; clocks?: PlayerClock[] },
): MoveEvent {
  const { moveNumber, nowPlaying: nextSeat, clocks } = frame
  return { index: moveNumber - 2, type, placements: [], words: [], score: 0, nextSeat, clocks }
}

const pass = mapped(v.object(turnEntries), (frame) => scoreless('pass', frame))
const exchange = mapped(v.object({ ...turnEntries, ...countEntries }), (frame) => ({
  ...scoreless('exchange', frame),
  count: frame.count,
}))

const resignation: Schema<MoveEvent> = mapped(
  v.object({ ...turnEntries, resigned: seatSchema, tilesRemaining: integer(0) }),
  (frame) => ({ ...scoreless('resign', frame), seat: frame.resigned, tilesRemaining: frame.tilesRemaining }),
)

/** A row that comes of a challenge or of the clock. */
const ruling: Schema<MoveEvent> = mapped(
  v.object({
    ...turnEntries,
    type: keyword(['challengedOff', 'challengeBonus', 'lostChallenge', 'timePenalty', 'timeOut']),
    player: seatSchema,
    score: integer(),
    words: orElse(list(v.string(), BOARD_SIZE), undefined),
    tilesRemaining: integer(0),
  }),
  ({ type, player, score, words, tilesRemaining, ...turn }) => ({
    ...scoreless(type, turn),
    seat: player,
    score,
    unknownWords: words,
    tilesRemaining,
  }),
)

const boardMove: Schema<MoveEvent> = mapped(
  v.object({
    ...turnEntries,
    placed: placements,
    summary: v.object({ overallScore: integer(), wordsMade: words }),
    players: standings,
    tilesRemaining: integer(0),
  }),
  (frame) => ({
    index: frame.moveNumber - 2,
    type: 'boardMove',
    placements: frame.placed,
    words: frame.summary.wordsMade,
    score: frame.summary.overallScore,
    standings: frame.players,
    clocks: frame.clocks,
    tilesRemaining: frame.tilesRemaining,
    nextSeat: frame.nowPlaying,
  }),
)

// The last move comes only as this frame, under the number of the frame before it. Its `lastMoveScore` leaves out
// the bonus for seven tiles, so the score is taken from the standings.
const finish: Schema<MoveEvent> = mapped(
  v.object({
    moveNumber: integer(1, MAX_MOVES),
    placed: orElse(placements, []),
    resigned: orElse(seatSchema, null),
    ...countEntries,
    summary: v.object({ players: standings, wordsMade: words }),
  }),
  ({ moveNumber, placed, resigned, count, summary }) => ({
    index: moveNumber - 1,
    placements: placed,
    words: summary.wordsMade,
    standings: summary.players,
    nextSeat: null,
    ...(placed.length ? { type: 'boardMove', score: null, tilesRemaining: 0 } : { type: 'pass', score: 0 }),
    ...(count && { type: 'exchange', count }),
    ...(resigned !== null && { type: 'resign', seat: resigned }),
  }),
)

/** The payload of each frame that carries a move. */
export const MOVE_FRAMES: ReadonlyMap<string, Schema<MoveEvent>> = new Map([
  ['playerBoardMove', boardMove],
  ['playerPassMove', pass],
  ['playerExchangeMove', exchange],
  ['playerResignMove', resignation],
  ['ruling', ruling],
  ['gameFinished', finish],
])
