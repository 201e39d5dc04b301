export interface Offences {
  /** Patterns that make any word which holds them offensive. */
  roots: string[]
  words: string[]
  /** A spelling's inflections. It does no harm to give some that are not words. */
  formsOf(spelling: string): string[]
  /** Harmless words that a root or an inflection happens to spell. */
  innocent: string[]
}

export function list(text: string): string[] {
  return text.trim().split(/\s+/)
}

export function withEndings(stem: string, endings: readonly string[]): string[] {
  return endings.map((ending) => stem + ending)
}
