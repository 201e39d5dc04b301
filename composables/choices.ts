import type { Language, Level, SeatKind } from '#shared/games'

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', es: 'Español' }
export const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', strong: 'Strong' }
export const SEAT_KIND_NAMES: Record<SeatKind, string> = { human: 'Person', bot: 'Computer' }

export function choicesOf<Value extends string>(names: Record<Value, string>): { value: Value; label: string }[] {
  return (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] }))
}
