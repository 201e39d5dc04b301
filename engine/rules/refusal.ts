import { positionOf, squareName, type Square } from '../../core/game/board'

/** Why a move cannot be made. */
export type RefusalCode =
  | 'malformed'
  | 'notAPlayer'
  | 'staleMove'
  | 'gameOver'
  | 'resigned'
  | 'notYourTurn'
  | 'unknownLetter'
  | 'notOnRack'
  | 'unassignedBlank'
  | 'noTiles'
  | 'taken'
  | 'offCentre'
  | 'outOfLine'
  | 'unconnected'
  | 'splitDigraph'
  | 'unknownWords'
  | 'emptyBag'
  | 'bagTooSmall'
  | 'tooManyMoves'
  | 'cannotChallenge'
  | 'lastPlayWentOut'
  | 'outOfTime'

/** A request that breaks a rule or a limit. Its message is for the client. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
  /** Only a room refuses without one: its chat and its limits are no part of the rules. */
  readonly code?: RefusalCode
  /** The words, letters, square or field at fault. */
  readonly details: readonly string[]

  constructor(message: string, code?: RefusalCode, details: readonly string[] = []) {
    super(message)
    this.code = code
    this.details = details
  }
}

// The real server words its errors with Haskell's `show`, and clients must be able to practise on the same texts.

export function showPosition(square: Square): string {
  const { x, y } = positionOf(square)
  return `Pos ${x} ${y} "${squareName(square)}"`
}

export function showWords(words: readonly string[]): string {
  const escape = (_match: string, character: string, digit: string): string =>
    `\\${character.codePointAt(0)}${digit && `\\&${digit}`}`
  return `[${words.map((word) => JSON.stringify(word).replace(/([^ -~])(\d?)/gu, escape)).join(',')}]`
}
