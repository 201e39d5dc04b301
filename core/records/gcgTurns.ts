import { BOARD_SIZE, EMPTY_BOARD, positionOf, runThrough, squareAt, squareName, step, type Board } from '../game/board'
import type { Play, Seat } from '../game/game'
import { quoted, type Refuse } from './gcgError'
import { seatAmong } from './gcgSeats'
import type { TileReader } from './gcgTiles'
import { MAX_PLAYERS } from '../game/limits'
import { countBlanks, type RecordAction, type RecordTurn } from './record'
import { boardAfter } from './recordPositions'
import { tilesUsed } from './recordRacks'
import { keyOf, letterOf, RACK_SIZE, unassigned, withoutTiles } from '../game/tiles'
import type { Placement, Tile } from '../game/types'

/** Characters after a turn's nickname. The longest real turn has about 100. */
const MAX_TURN_LENGTH = 300

const LOSSES: RecordAction['type'][] = ['challengedOff', 'timePenalty']

const COORDINATES = /^(?:(\d+)([a-z])|([a-z])(\d+))$/i
/** Such as `qi` or `Cat`, which seldom mean both blanks. A longer word has more blanks than the set. */
const TYPED_AS_PROSE = /^\p{Lu}?\p{Ll}{2}$/u
// Quackle writes a loss as `+-6`.
const SCORE = /^\+?-?\d{1,6}$/

function pointsOf(field: string): number {
  // `-0` is 0.
  return Number(field.replace('+', '')) + 0
}

/** Where the score and the total stand, or -1. Some programs add the words that a play made, with their points or not. */
function scoreIndex(fields: readonly string[]): number {
  const isNumber = (at: number): boolean => SCORE.test(fields[at] ?? '')
  // An exchange of `-3` is a number too, so the pair is the last of its run.
  const at = fields.findIndex((_, index) => isNumber(index) && isNumber(index + 1) && !isNumber(index + 2))
  // Another turn that has run on to this line must not be passed over as words.
  return fields.slice(at + 2).some((field) => /^[>#]|:$/.test(field)) ? -1 : at
}

export function readPlay(board: Board, coordinates: string, word: readonly (Tile | null)[], refuse: Refuse): Play {
  const [, rowFirst, columnLast, columnFirst, rowLast] =
    COORDINATES.exec(coordinates) ?? refuse('notASquare', { text: quoted(coordinates) })
  const direction = rowFirst ? 'across' : 'down'
  const start = { x: parseInt((columnLast ?? columnFirst)!, 36) - 9, y: Number(rowFirst ?? rowLast) }
  if (start.x > BOARD_SIZE || start.y > BOARD_SIZE || !start.y) refuse('squareOffBoard', { text: quoted(coordinates) })

  const after = [...board]
  const placements = word.flatMap((tile, offset): Placement[] => {
    const square = step(squareAt(start), direction, offset) ?? refuse('wordOffBoard')
    const there = board[square]
    if (there && tile && letterOf(there) !== letterOf(tile)) {
      refuse('squareTaken', { square: squareName(square), held: letterOf(there), letter: letterOf(tile) })
    }
    if (there) return []
    if (!tile) refuse('squareEmpty', { square: squareName(square) })
    after[square] = tile
    return [{ pos: positionOf(square), tile }]
  })
  if (!placements.length) refuse('emptyPlay')
  if (placements.length > RACK_SIZE) refuse('longPlay', { most: RACK_SIZE })
  return { placements, direction, squares: runThrough(after, squareAt(start), direction) }
}

/** A partial rack may leave out even the tiles that were used, but a full one cannot. */
export function rackHolding(rack: readonly Tile[], used: readonly Tile[], refuse: Refuse): Tile[] {
  const missing = withoutTiles(used, rack)
  const kept = withoutTiles(rack, used).map(keyOf)
  const doubtful = missing.find((tile) => tile.type === 'blank' && kept.includes(letterOf(tile)))
  if (doubtful) refuse('doubtfulBlank', { letter: letterOf(doubtful) })
  if (rack.length + missing.length > RACK_SIZE) {
    refuse('notOnRack', { letters: missing.map((tile) => (tile.type === 'blank' ? '?' : tile.letter)).join(', ') })
  }
  return [...rack, ...missing.map(unassigned)]
}

/** `seats` are those that have the line's nickname, and `text` is what follows it. */
type TurnReader = (seats: readonly Seat[], text: string, refuse: Refuse) => RecordTurn

/** Reads a record's turns in order. Every rack comes out as `partial`. */
export function createTurnReader(tiles: TileReader): TurnReader {
  let board = EMPTY_BOARD
  const earlier: RecordTurn[] = []

  /** Takes the action's own fields off the end of `fields`. */
  function readAction(seats: readonly Seat[], fields: string[], score: string, refuse: Refuse): RecordAction {
    const isLoss = score.includes('-')
    const field = fields.pop() ?? refuse('noMove')
    // Word processors turn `--` into one dash, so a dash that loses points is no pass.
    if (/^-{2,3}$/.test(field) || (field === '-' && pointsOf(score) < 0)) {
      const before = earlier.at(-1)
      if (before?.type !== 'boardMove' || !seats.includes(before.seat)) refuse('nothingToTakeBack')
      return { type: 'challengedOff', play: before.play }
    }
    if (field === '-') return pointsOf(score) ? refuse('scoringPass', { score }) : { type: 'pass' }
    if (/^-\d+$/.test(field)) {
      const count = -Number(field)
      if (count > RACK_SIZE) refuse('longExchange', { most: RACK_SIZE })
      return count ? { type: 'exchange', tiles: [], count } : { type: 'pass' }
    }
    if (field[0] === '-') {
      const exchanged = tiles.rack(field.slice(1), RACK_SIZE, refuse)
      // Placeholders give no tiles, but one for each tile still gives their number.
      const marks = /^[\p{L}?_*.]{1,7}$/u.test(field.slice(1)) && /[?_*.]/.test(field) ? field.length - 1 : 0
      const isKnown = exchanged.length > 0 && exchanged.length >= marks
      return isKnown
        ? { type: 'exchange', tiles: exchanged, count: exchanged.length }
        : { type: 'exchange', tiles: [], count: marks || null }
    }
    const bracketed = /^\(([^()]*)\)$/.exec(field)?.[1]
    if (bracketed === undefined) {
      const coordinates = fields.pop() ?? refuse('incompletePlay')
      const play = readPlay(board, coordinates, tiles.word(field, refuse), refuse)
      if (!fields.length && countBlanks(play) === 2 && TYPED_AS_PROSE.test(field))
        refuse('lowerCaseWord', { text: quoted(field) })
      return { type: 'boardMove', play }
    }
    // T, I, M and E can also be the tiles that are left at the end.
    const isRack = !isLoss || (bracketed === 'TIME' && [...(fields[0] ?? '')].sort().join('') === 'EIMT')
    if (/^time$/i.test(bracketed) && (bracketed === 'time' || !isRack)) return { type: 'timePenalty' }
    if (/^challenge$/i.test(bracketed)) return { type: 'challengeBonus' }
    if (!isLoss) return { type: 'endBonus', tiles: tiles.rack(bracketed, RACK_SIZE * (MAX_PLAYERS - 1), refuse) }
    // The tiles in brackets are the rack, whether or not it is also written before them.
    fields.splice(-1, 1, bracketed)
    return { type: 'endPenalty' }
  }

  return (seats, text, refuse) => {
    if (text.length > MAX_TURN_LENGTH) refuse('longTurn')
    // Word processors turn a hyphen into a dash or a minus sign, and three dots into one character.
    const written = text
      .replace(/[\p{Pd}−]/gu, '-')
      .replaceAll('…', '...')
      .split(' ')
    const scoreAt = scoreIndex(written)
    if (scoreAt < 0) refuse('noScore')
    const fields = written.slice(0, scoreAt)
    const [score = '', total = ''] = written.slice(scoreAt)
    const action = readAction(seats, fields, score, refuse)
    if (fields.length > 1) refuse('notOneRack', { text: quoted(fields.join(' ')) })

    const rack = tiles.rack(fields[0] ?? '', RACK_SIZE, refuse)
    const turn: RecordTurn = {
      ...action,
      seat: seats[0]!,
      rack: { tiles: rack, kind: 'partial' },
      score: pointsOf(score),
      total: pointsOf(total),
    }
    if (LOSSES.includes(turn.type)) turn.score = 0 - Math.abs(turn.score)
    if (turn.type !== 'challengedOff') turn.rack.tiles = rackHolding(rack, tilesUsed(turn), refuse)
    turn.seat = seatAmong(seats, turn, earlier)
    board = boardAfter(board, turn)
    earlier.push(turn)
    return turn
  }
}
