/** Why a text is not a game record. It is the only error that `readGcg` throws. */
export class GcgError extends Error {
  /** The bad line's number, from 1, or `null` when the fault is the whole text's. */
  readonly line: number | null

  constructor(cause: string, line: number | null = null) {
    super(line === null ? cause : `Line ${line}: ${cause}`)
    this.name = 'GcgError'
    this.line = line
  }
}

/** Refuses the line being read. */
export type Refuse = (cause: string) => never

/** A piece of the record, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`
}
