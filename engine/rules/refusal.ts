import { positionOf, squareName, type Square } from '../../core/game/board'

/** A request that breaks a rule or a limit. Its message is for the client. */
export class Refusal extends Error {}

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
