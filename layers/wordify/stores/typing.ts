import { step, type Board, type Square } from '../../../core/game/board'
import {
  assignBlank,
  candidateAt,
  rackOf,
  recall,
  toSquare,
  type Draft,
  type DraftTile,
  type TileId,
} from './draftTiles'
import { BLANK_KEY, keyOf, letterOf, normaliseLetter, withoutAccents } from '../../../core/game/tiles'
import type { Direction } from '../../../core/game/types'

/** In Catalan's L·L. It is typed as a key of its own, or left out. */
const DOT = '·'

export interface Keystroke {
  letter: string
  wantsBlank: boolean
}

/** The arrow on the board. At the end of a line it stays on the last tile typed. */
export interface Cursor {
  square: Square
  direction: Direction
  /** The key before, which may turn out to be half of `CH`, and the tile that it placed, if any. */
  previous?: Keystroke & { placed?: TileId }
  skipped?: SkippedLetters
}

/** Played tiles that the arrow has jumped. A player may type their letters or leave them out. */
interface SkippedLetters {
  /** Those that no key has matched yet. */
  letters: string
  /** Rack tiles laid for keys that matched. They come back if the player turns out to be typing the played letters. */
  laid: readonly TileId[]
  areTyped?: boolean
}

export interface Typing {
  draft: Draft
  cursor: Cursor
}

export interface TypingContext {
  board: Board
  /** The letters that a blank can stand for. */
  alphabet: readonly string[]
}

/** Across, then down, then off. */
export function cycleCursor(cursor: Cursor | null, square: Square): Cursor | null {
  if (cursor?.square !== square) return { square, direction: 'across' }
  return cursor.direction === 'across' ? { square, direction: 'down' } : null
}

/**
 * The tile letter that a key means: `á` is A where the set has no Á. Some systems report the bare key after a dead
 * key, so there `n` is Ñ if the set has one.
 */
export function letterForKey(
  key: string,
  letters: readonly string[],
  afterDeadKey = false,
  language = 'en',
): string | undefined {
  if (/^[·.ŀĿ]$/.test(key) && letters.includes('L·L')) return /\p{L}/u.test(key) ? `L${DOT}` : DOT
  // ß is a tile of its own or none, never SS.
  const letter = normaliseLetter(key === 'ß' ? 'ẞ' : key.toLocaleUpperCase(language))
  if (!/^\p{L}$/u.test(letter)) return undefined
  const accented = afterDeadKey && letters.find((other) => other !== letter && withoutAccents(other) === letter)
  return accented || (letters.includes(letter) ? letter : withoutAccents(letter))
}

function racked(draft: Draft, key: string): DraftTile | undefined {
  return rackOf(draft).find((entry) => keyOf(entry.tile) === key)
}

function tileFor(draft: Draft, alphabet: readonly string[], { letter, wantsBlank }: Keystroke): DraftTile | undefined {
  const real = racked(draft, letter)
  const spareBlank = alphabet.includes(letter) ? racked(draft, BLANK_KEY) : undefined
  return wantsBlank ? (spareBlank ?? real) : (real ?? spareBlank)
}

function firstFreeSquare(draft: Draft, board: Board, { square, direction }: Cursor): Square | undefined {
  let at: Square | undefined = square
  while (at !== undefined && (board[at] || candidateAt(draft, at))) at = step(at, direction)
  return at
}

function place({ draft, cursor }: Typing, board: Board, id: TileId, keystroke: Keystroke): Typing | undefined {
  const square = firstFreeSquare(draft, board, cursor)
  if (square === undefined) return undefined
  const next = toSquare(assignBlank(draft, id, keystroke.letter), board, id, square)
  const advanced = firstFreeSquare(next, board, { ...cursor, square }) ?? square
  const previous = { ...keystroke, placed: id }
  const skipped = playedFrom(board, step(square, cursor.direction), cursor.direction)
  return { draft: next, cursor: { ...cursor, square: advanced, previous, skipped } }
}

function playedFrom(board: Board, start: Square | undefined, direction: Direction): SkippedLetters | undefined {
  let letters = ''
  for (let at = start; at !== undefined && board[at]; at = step(at, direction)) letters += letterOf(board[at]!)
  return letters ? { letters, laid: [] } : undefined
}

/** Takes a key for the next played letter. With that tile on the rack too it is laid, until a later key says otherwise. */
function typeSkipped(typing: Typing, { board }: TypingContext, keystroke: Keystroke): Typing | undefined {
  const { draft, cursor } = typing
  const skipped = cursor.skipped ?? playedFrom(board, cursor.square, cursor.direction)
  const awaited = keystroke.letter === DOT ? skipped?.letters : skipped?.letters.replace(/^·/, '')
  if (keystroke.wantsBlank || !skipped || !awaited?.startsWith(keystroke.letter)) return undefined
  const letters = awaited.slice(keystroke.letter.length)
  const own = skipped.areTyped ? undefined : racked(draft, keystroke.letter)
  const laid = own && place(typing, board, own.id, keystroke)
  if (laid) {
    return {
      ...laid,
      cursor: { ...laid.cursor, skipped: laid.cursor.skipped ?? { letters, laid: [...skipped.laid, own.id] } },
    }
  }
  const square = draft.get(skipped.laid[0]!)?.square ?? cursor.square
  return {
    draft: recall(draft, ({ id }) => skipped.laid.includes(id)),
    cursor: { square, direction: cursor.direction, skipped: { letters, laid: [], areTyped: true } },
  }
}

/** Reads this key and the one before as a single tile, such as `LL`, where that is the better reading. */
function typeJoined({ draft, cursor }: Typing, context: TypingContext, keystroke: Keystroke): Typing | undefined {
  const { previous } = cursor
  if (!previous) return undefined
  // L beside L is legal in Catalan, so without its dot L·L is meant only where the rack has no second L.
  const dotted = previous.letter + DOT + keystroke.letter
  const joined = {
    letter: racked(draft, dotted) && !racked(draft, keystroke.letter) ? dotted : previous.letter + keystroke.letter,
    wantsBlank: previous.wantsBlank || keystroke.wantsBlank,
  }
  const first = previous.placed === undefined ? undefined : draft.get(previous.placed)
  // The first half has been taken off the board since.
  if (previous.placed !== undefined && typeof first?.square !== 'number') return undefined
  const square = first?.square ?? cursor.square
  const undone = recall(draft, (entry) => entry === first)
  const entry = tileFor(undone, context.alphabet, joined)
  if (!entry) return undefined

  const hasSecondHalf = !joined.wantsBlank && racked(draft, keystroke.letter)
  // L, then a played A, then L is two tiles if the rack allows. C and H round a played tile are far rarer than CH.
  const isDoubled = previous.letter === keystroke.letter
  const skippedTiles = square !== cursor.square && step(square, cursor.direction) !== cursor.square
  // Side by side they must be one tile, even if that takes a blank.
  const isBetterApart = skippedTiles && ((hasSecondHalf && isDoubled) || entry.tile.type === 'blank')
  if (first?.tile.type === 'letter' && isBetterApart) return undefined
  return place({ draft: undone, cursor: { ...cursor, square } }, context.board, entry.id, joined)
}

/** The letter typed last, if it laid nothing because it may be the first half of a tile such as `CH`. */
export function halfTypedLetter(cursor: Cursor | null): string | undefined {
  return cursor?.previous?.placed === undefined ? cursor?.previous?.letter : undefined
}

/** The dot lays nothing, and joins the key before it to the next. Some keyboards need Shift for it. */
function typeDot(typing: Typing, context: TypingContext): Typing {
  const { previous } = typing.cursor
  const waiting = previous && { ...previous, letter: previous.letter + DOT }
  const skipped = typeSkipped(typing, context, { letter: DOT, wantsBlank: false })
  return skipped ?? { ...typing, cursor: { ...typing.cursor, previous: waiting } }
}

/** Lays a tile for a key, or says why none can be laid. */
export function typeLetter(typing: Typing, context: TypingContext, keystroke: Keystroke): Typing | 'noTile' | 'noRoom' {
  if (keystroke.letter === DOT) return typeDot(typing, context)
  const read = typeJoined(typing, context, keystroke) ?? typeSkipped(typing, context, keystroke)
  if (read) return read
  if (halfTypedLetter(typing.cursor) || typing.cursor.previous?.letter === `L${DOT}`) return 'noTile'
  const entry = tileFor(typing.draft, context.alphabet, keystroke)
  if (entry) return place(typing, context.board, entry.id, keystroke) ?? 'noRoom'
  const layable = racked(typing.draft, BLANK_KEY)
    ? context.alphabet
    : rackOf(typing.draft).map(({ tile }) => keyOf(tile))
  const startsRackedTile = layable.some((letter) => letter.startsWith(keystroke.letter))
  return startsRackedTile ? { ...typing, cursor: { ...typing.cursor, previous: keystroke } } : 'noTile'
}

/** Takes back the candidate at the cursor or just before it, past any played tiles, and moves the cursor there. */
export function backspace({ draft, cursor }: Typing, board: Board): Typing {
  const { direction } = cursor
  let square: Square | undefined = cursor.square
  if (!candidateAt(draft, square)) {
    do square = step(square, direction, -1)
    while (square !== undefined && board[square])
  }
  const taken = square === undefined || halfTypedLetter(cursor) ? undefined : candidateAt(draft, square)
  return {
    draft: recall(draft, (entry) => entry === taken),
    cursor: { square: taken?.square ?? cursor.square, direction },
  }
}
