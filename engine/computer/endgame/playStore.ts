import { BOARD_SIZE, type Square } from '../../../core/game/board'
import type { Code } from '../../words/graph'
import type { RackIndex, Slots } from '../rackIndex'
import type { EncodedPlay } from '../search'

/** A move, as its place in a `PlayStore`. */
export type StoredPlay = number
/** It scores nothing and lays no tiles. */
export const PASS: StoredPlay = 0

/** The rows are lines 0 to 14, and the columns 15 to 29. */
export const LINE_COUNT = 2 * BOARD_SIZE

export function strideOf(line: number): number {
  return line < BOARD_SIZE ? 1 : BOARD_SIZE
}

export function squareOn(line: number, index: number): Square {
  return line < BOARD_SIZE ? line * BOARD_SIZE + index : index * BOARD_SIZE + line - BOARD_SIZE
}

/** A laid tile: its letter's code, plus `AS_BLANK` for a blank. */
export type Face = number
export const AS_BLANK = 32
const FACE_BITS = 6
const FACES_IN_A_NUMBER = 4

export function codeOf(face: Face): Code {
  return face & (AS_BLANK - 1)
}

/** The first of `tiles` that can show a face. */
export function slotFor(face: Face, { blanks, holding }: RackIndex, tiles: Slots): Slots {
  const able = (face & AS_BLANK ? blanks : holding[face]!) & tiles
  return able & -able
}

/** Moves in columns of numbers: a search lists millions, too many to be objects. */
export class PlayStore {
  size = 1
  readonly scores: Int32Array
  /** The tiles that each would take from the whole rack, where the first of two equal tiles goes first. */
  readonly used: Uint8Array
  readonly lines: Uint8Array
  /** A bit for each square of the line that gets a tile. */
  readonly places: Uint16Array
  readonly #faces: Int32Array

  constructor(readonly capacity: number) {
    this.scores = new Int32Array(capacity)
    this.used = new Uint8Array(capacity)
    this.lines = new Uint8Array(capacity)
    this.places = new Uint16Array(capacity)
    this.#faces = new Int32Array(2 * capacity)
  }

  add({ score, count, squares, codes, slots }: EncodedPlay, rackIndex: RackIndex): StoredPlay {
    const isAcross = count === 1 || squares[1]! - squares[0]! < BOARD_SIZE
    let used = 0
    let places = 0
    let early = 0
    let late = 0
    for (let tile = 0; tile < count; tile++) {
      const face = codes[tile]! | (slots[tile]! & rackIndex.blanks ? AS_BLANK : 0)
      used |= slotFor(face, rackIndex, ~used)
      places |= 1 << (isAcross ? squares[tile]! % BOARD_SIZE : (squares[tile]! / BOARD_SIZE) | 0)
      if (tile < FACES_IN_A_NUMBER) early |= face << (FACE_BITS * tile)
      else late |= face << (FACE_BITS * (tile - FACES_IN_A_NUMBER))
    }
    const play = this.size++
    this.scores[play] = score
    this.used[play] = used
    this.lines[play] = isAcross ? squares[0]! / BOARD_SIZE : BOARD_SIZE + (squares[0]! % BOARD_SIZE)
    this.places[play] = places
    this.#faces[2 * play] = early
    this.#faces[2 * play + 1] = late
    return play
  }

  /** Of a move's tiles in reading order, the one at `tile`. */
  faceOf(play: StoredPlay, tile: number): Face {
    const faces = this.#faces[2 * play + (tile < FACES_IN_A_NUMBER ? 0 : 1)]!
    return (faces >> (FACE_BITS * (tile % FACES_IN_A_NUMBER))) & (2 * AS_BLANK - 1)
  }

  /** Equal for the same tiles on the same squares. It only orders moves, so a rare clash does no harm. */
  nameOf(play: StoredPlay): number {
    const where = (this.lines[play]! << BOARD_SIZE) | this.places[play]!
    const faces = Math.imul(this.#faces[2 * play]!, 0x2c1b3c6d) + Math.imul(this.#faces[2 * play + 1]!, 0x297a2d39)
    return (Math.imul(where, 0x9e3779b1) + faces) | 0
  }

  isSame(a: StoredPlay, b: StoredPlay): boolean {
    const faces = this.#faces
    const isSamePlace = this.lines[a] === this.lines[b] && this.places[a] === this.places[b]
    return isSamePlace && faces[2 * a] === faces[2 * b] && faces[2 * a + 1] === faces[2 * b + 1]
  }
}
