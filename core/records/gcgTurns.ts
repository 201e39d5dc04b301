import { BOARD_SIZE, EMPTY_BOARD, positionOf, runThrough, squareAt, squareName, step, type Board } from '../game/board'
import type { Play, Seat } from '../game/game'
import { quoted, type Refuse } from './gcgError'
import type { TileReader } from './gcgTiles'
import { MAX_PLAYERS } from '../game/limits'
import type { RecordAction, RecordTurn } from './record'
import { boardAfter } from './recordPositions'
import { tilesUsed } from './recordRacks'
import { keyOf, letterOf, RACK_SIZE, unassigned, withoutTiles } from '../game/tiles'
import type { Placement, Tile } from '../game/types'

/** Characters after a turn's nickname. The longest real turn has about 100. */
const MAX_TURN_LENGTH = 300

const LOSSES: RecordAction['type'][] = ['challengedOff', 'timePenalty']

const COORDINATES = /^(?:(\d+)([a-z])|([a-z])(\d+))$/i
// Quackle writes a loss as `+-6`.
const SCORE = /^\+?-?\d{1,6}$/

function readPlay(board: Board, coordinates: string, word: readonly (Tile | null)[], refuse: Refuse): Play {
  const [, rowFirst, columnLast, columnFirst, rowLast] =
    COORDINATES.exec(coordinates) ?? refuse(`${quoted(coordinates)} is not a square, such as 8D (across) or D8 (down).`)
  const direction = rowFirst ? 'across' : 'down'
  const start = { x: parseInt((columnLast ?? columnFirst)!, 36) - 9, y: Number(rowFirst ?? rowLast) }
  if (start.x > BOARD_SIZE || start.y > BOARD_SIZE || !start.y) refuse(`${quoted(coordinates)} is off the board.`)

  const after = [...board]
  const placements = word.flatMap((tile, offset): Placement[] => {
    const square = step(squareAt(start), direction, offset) ?? refuse('The word runs off the board.')
    const there = board[square]
    if (there && tile && letterOf(there) !== letterOf(tile)) {
      refuse(`${squareName(square)} already holds ${letterOf(there)}, so ${letterOf(tile)} cannot go there.`)
    }
    if (there) return []
    if (!tile) refuse(`A dot is a tile on the board, but ${squareName(square)} is empty.`)
    after[square] = tile
    return [{ pos: positionOf(square), tile }]
  })
  if (!placements.length) refuse('The play lays no tile.')
  if (placements.length > RACK_SIZE) refuse(`The play lays more than ${RACK_SIZE} tiles.`)
  return { placements, direction, squares: runThrough(after, squareAt(start), direction) }
}

/** A partial rack may leave out even the tiles that were used, but a full one cannot. */
function rackHolding(rack: readonly Tile[], used: readonly Tile[], refuse: Refuse): Tile[] {
  const missing = withoutTiles(used, rack)
  const kept = withoutTiles(rack, used).map(keyOf)
  const doubtful = missing.find((tile) => tile.type === 'blank' && kept.includes(letterOf(tile)))
  if (doubtful) refuse(`A lower-case letter is a blank, but the rack has ${letterOf(doubtful)} and no blank for it.`)
  if (rack.length + missing.length > RACK_SIZE) {
    refuse(`The rack does not hold ${missing.map((tile) => (tile.type === 'blank' ? '?' : tile.letter)).join(', ')}.`)
  }
  return [...rack, ...missing.map(unassigned)]
}

/** Reads a record's turns in order, from what follows each nickname. Every rack comes out as `partial`. */
export function createTurnReader(tiles: TileReader): (seat: Seat, text: string, refuse: Refuse) => RecordTurn {
  let board = EMPTY_BOARD
  const lastPlays: (Play | undefined)[] = []

  /** Takes the action's own fields off the end of `fields`. */
  function readAction(seat: Seat, fields: string[], isLoss: boolean, refuse: Refuse): RecordAction {
    const field = fields.pop() ?? refuse('There is no move before the score.')
    if (field === '-') return { type: 'pass' }
    if (field === '--') {
      const play = lastPlays[seat] ?? refuse('A play is challenged off, but this player has none to take back.')
      lastPlays[seat] = undefined
      return { type: 'challengedOff', play }
    }
    if (/^-\d+$/.test(field)) {
      const count = -Number(field)
      if (count > RACK_SIZE) refuse(`An exchange is of at most ${RACK_SIZE} tiles.`)
      return count ? { type: 'exchange', tiles: [], count } : { type: 'pass' }
    }
    if (field[0] === '-') {
      const exchanged = tiles.rack(field.slice(1), RACK_SIZE, refuse)
      return { type: 'exchange', tiles: exchanged, count: exchanged.length }
    }
    const bracketed = /^\(([^()]*)\)$/.exec(field)?.[1]
    if (bracketed === undefined) {
      const coordinates = fields.pop() ?? refuse('A play needs a square and a word, as in "8D WORD".')
      return {
        type: 'boardMove',
        play: (lastPlays[seat] = readPlay(board, coordinates, tiles.word(field, refuse), refuse)),
      }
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

  return (seat, text, refuse) => {
    if (text.length > MAX_TURN_LENGTH) refuse('The line is too long for a turn.')
    // Word processors turn a hyphen into a dash or a minus sign, and three dots into one character.
    const fields = text.replace(/[−–]/g, '-').replaceAll('…', '...').split(' ')
    const [score = '', total = ''] = fields.splice(-2)
    if (!SCORE.test(score) || !SCORE.test(total))
      refuse('A turn must end with its score and the total, as in "+24 131".')
    const action = readAction(seat, fields, score.includes('-'), refuse)
    if (fields.length > 1) refuse(`${quoted(fields.join(' '))} is not one rack.`)

    const rack = tiles.rack(fields[0] ?? '', RACK_SIZE, refuse)
    const turn: RecordTurn = {
      ...action,
      seat,
      rack: { tiles: rack, kind: 'partial' },
      // `-0` is 0.
      score: Number(score.replace('+', '')) + 0,
      total: Number(total.replace('+', '')) + 0,
    }
    if (LOSSES.includes(turn.type)) turn.score = 0 - Math.abs(turn.score)
    if (turn.type !== 'challengedOff') turn.rack.tiles = rackHolding(rack, tilesUsed(turn), refuse)
    board = boardAfter(board, turn)
    return turn
  }
}
