// A record's notation, as loosely as people type it.
import type { Board } from '../../../../../core/game/board'
import type { Play } from '../../../../../core/game/game'
import { notationOf } from '../../../../../core/game/history'
import { findLayout, type Layout } from '../../../../../core/game/layout'
import { plainLine } from '../../../../../core/game/plainLine'
import { blank, letterOf, RACK_SIZE, withoutAccents, withoutTiles } from '../../../../../core/game/tiles'
import type { Placement, Tile } from '../../../../../core/game/types'
import type { TileSet } from '../../../../../core/languages/tileSets'
import { quoted } from '../../../../../core/records/gcgError'
import { createTileReader } from '../../../../../core/records/gcgTiles'
import { readPlay } from '../../../../../core/records/gcgTurns'
import { bracketed } from '../../../../../core/records/gcgWriter'
import { readRack, withMiddleDots } from '../rackText'
import { refuse, SheetError } from './faults'

const SQUARE = /\d+[a-z]|\d+ [a-z](?= )|[a-z] ?\d+/.source
const SQUARE_FIRST = new RegExp(`^(?<square>${SQUARE})(?<word>\\D+)(?<numbers>.*)$`, 'i')
const WORD_FIRST = new RegExp(`^(?<word>\\D+) (?<square>${SQUARE})(?<numbers>.*)$`, 'i')
/** What people put round a word: brackets for the tiles played through, marks for a phony, and a sign before the score. */
const MARKS = /[()*#]|[\s(+=:,–-]+$/g

/** The parts of `8D WINDY 32` or `WINDY 8D +32 32`, where a second number is the running total. */
function partsOfPlay(text: string): { square: string; word: string; score?: number; total?: number } {
  const line = plainLine(text)
  const { square = '', word = '', numbers = '' } = (SQUARE_FIRST.exec(line) ?? WORD_FIRST.exec(line))?.groups ?? {}
  const [score, total, extra] = numbers.match(/(?<=\d )-\d+|\d+/g)?.map(Number) ?? []
  const letters = word.replace(MARKS, '')
  if (!letters) refuse('incompletePlay')
  if (extra !== undefined || /\d{5}/.test(numbers)) throw new SheetError('badScore')
  return { square: square.replace(' ', ''), word: letters, score, total }
}

/** Drops spaces and the accents that no tile has, and brackets a tile of several letters. A space parts C from H. */
function tidied(text: string, tileSet: TileSet): string {
  const { alphabet } = tileSet
  const digraphs = alphabet.filter((letter) => letter.length > 1)
  // A full stop in a play is a tile that was played through.
  return withMiddleDots(plainLine(text), tileSet, /[-•]/)
    .replace(/\p{L}/gu, (letter) => (alphabet.includes(letter.toUpperCase()) ? letter : withoutAccents(letter)))
    .replace(new RegExp(['\\[.*?\\]', ...digraphs].join('|'), 'gi'), (tile) =>
      tile[0] === '[' ? tile : bracketed(tile),
    )
    .replace(/[ ,]/g, '')
}

function fromSet(tile: Tile, { alphabet, values }: TileSet): Tile {
  const letter = letterOf(tile)
  if (!alphabet.includes(letter)) refuse('notATile', { text: quoted(letter) })
  return tile.type === 'letter' ? { ...tile, value: values[letter]! } : tile
}

export function readTiles(text: string, tileSet: TileSet): Tile[] {
  const tiles = readRack(plainLine(text), tileSet)
  if ('unknownLetter' in tiles) return refuse('notATile', { text: quoted(tiles.unknownLetter) })
  return tiles.length > RACK_SIZE ? refuse('tooManyTiles', { text: quoted(text), most: RACK_SIZE }) : tiles
}

/** The letters that the rack lacks are its blanks, if it has enough of them. */
function withBlanksOf(rack: readonly Tile[], placements: readonly Placement[]): readonly Placement[] {
  let left = rack
  const played = placements.map(({ pos, tile }) => {
    const before = left
    left = withoutTiles(left, [tile])
    return { pos, tile: left.length < before.length ? tile : blank(letterOf(tile)) }
  })
  const countBlanks = (tiles: readonly Tile[]): number => tiles.filter(({ type }) => type === 'blank').length
  return countBlanks(played.map(({ tile }) => tile)) <= countBlanks(rack) ? played : placements
}

function layoutOf(board: Board, placements: readonly Placement[]): Layout {
  const layout = findLayout(board, placements)
  if (!('fault' in layout)) return layout
  const { fault } = layout
  throw new SheetError(fault === 'offCentre' ? 'missesStar' : fault === 'unconnected' ? 'notConnected' : 'notInLine')
}

/** A small letter is a blank only among capitals, or alone in brackets. Otherwise the rack tells which are blanks. */
export function readTypedPlay(
  text: string,
  board: Board,
  rack: readonly Tile[],
  tileSet: TileSet,
): { play: Play; layout: Layout; score?: number; total?: number } {
  const { square, word: typed, score, total } = partsOfPlay(text)
  // ß is two tiles, and is written among capitals too.
  const marksBlanks = /[^\P{Ll}ß]/u.test(typed) && /\p{Lu}|\[\p{Ll}\]/u.test(typed)
  const cased = marksBlanks ? typed.replaceAll('ß', 'SS') : typed.toLocaleUpperCase(tileSet.language)
  const word = createTileReader(tileSet.language)
    .word(tidied(cased, tileSet), refuse)
    .map((tile) => tile && fromSet(tile, tileSet))
  const written = readPlay(board, square, word, refuse).placements
  const placements = marksBlanks ? written : withBlanksOf(rack, written)
  const layout = layoutOf(board, placements)
  return { play: { placements, direction: layout.direction, squares: layout.words[0]! }, layout, score, total }
}

/** Tiles laid on a board, as they would be typed. Those played through are capitals, so that a blank stands out. */
export function textOfLaid(board: Board, placements: readonly Placement[]): string {
  const { board: after, direction, words, placed } = layoutOf(board, placements)
  const squares = words[0]!
  const isAllBlanks = squares.every((square) => placed.includes(square) && after[square]!.type === 'blank')
  const letters = squares.map((square) => {
    const tile = after[square]!
    const letter = tile.type === 'blank' && placed.includes(square) ? letterOf(tile).toLowerCase() : letterOf(tile)
    return isAllBlanks ? `[${letter}]` : bracketed(letter)
  })
  return `${notationOf({ placements, direction, squares })} ${letters.join('')}`
}
