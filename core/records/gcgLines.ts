import { GcgError, quoted, type Refuse } from './gcgError'
import { composed } from '../game/tiles'

/** Bytes in a record, as UTF-8. A long game with a note on every turn is about 10,000. */
export const MAX_RECORD_BYTES = 1_000_000
export const RECORD_TOO_LARGE = 'The record is larger than 1 MB.'

/** A pragma or a turn, with single spaces between its fields. */
export interface GcgLine {
  /** The pragma in lower case, such as `#note`, or `>` for a turn. */
  kind: string
  /** The rest of the line, and of those that it runs on over. */
  text: string
  refuse: Refuse
}

const RUNS_ON = ['#note', '#description']

function isTooLarge(text: string): boolean {
  return text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES
}

export function linesOf(text: string): GcgLine[] {
  if (typeof text !== 'string') throw new GcgError('The record must be given as text.')
  if (isTooLarge(text)) throw new GcgError(RECORD_TOO_LARGE)
  const lines: GcgLine[] = []
  text.split(/\r\n?|\n/).forEach((written, index) => {
    // `\s` takes in the byte-order mark. Zero-width spaces come with text that is copied from a web page.
    const line = composed(written.replace(/[\s\p{Cc}\u200B]+/gu, ' ').trim())
    const refuse: Refuse = (cause) => {
      throw new GcgError(cause, index + 1)
    }
    const before = lines.at(-1)
    if (!line) return
    if (line[0] === '>') lines.push({ kind: '>', text: line.slice(1).trim(), refuse })
    else if (line[0] === '#') {
      const name = line.split(' ', 1)[0]!
      lines.push({ kind: name.toLowerCase(), text: line.slice(name.length + 1), refuse })
    } else if (before && RUNS_ON.includes(before.kind)) before.text += `\n${line}`
    else refuse(`${quoted(line)} starts with neither # nor >, so it is not a line of a .gcg record.`)
  })
  return lines
}
