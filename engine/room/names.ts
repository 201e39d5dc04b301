import * as v from 'valibot'
import type { SeatKind } from '../choices'
import { plainLine } from '../../core/game/plainLine'
import { LANGUAGE_INFO, type Language } from '../../core/languages/languages'

export const MAX_NAME_LENGTH = 30

/** A player's name, on one line and without spare spaces. It may come out empty, which means no name. */
export const NameSchema: v.GenericSchema<string> = v.pipe(
  v.string('must be text'),
  v.transform((name) => plainLine(name)),
  v.check((name) => [...name].length <= MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`),
)

/** `name`, with a number after it if it is taken. Names must differ, since chat tells players apart by name. */
export function distinctName(name: string, taken: readonly string[]): string {
  const isTaken = (candidate: string): boolean => taken.some((other) => other.toLowerCase() === candidate.toLowerCase())
  let candidate = name
  for (let number = 2; isTaken(candidate); number++) candidate = `${name} ${number}`
  return candidate
}

/** A name for each seat of a new game: the one given, or else one in the game's language. */
export function seatNames(
  language: Language,
  kinds: readonly SeatKind[],
  given: readonly (string | null | undefined)[] = [],
): string[] {
  const hasOneComputer = kinds.filter((kind) => kind === 'bot').length === 1
  const names: string[] = []
  for (const [seat, kind] of kinds.entries()) {
    const word = LANGUAGE_INFO[language].seatNames[kind]
    names.push(distinctName(given[seat] || (kind === 'bot' && hasOneComputer ? word : `${word} ${seat + 1}`), names))
  }
  return names
}
