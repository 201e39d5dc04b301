import { GCG_CAUSES } from './gcgCauses'
import { GcgError, quoted, type Refuse } from './gcgError'
import { plainLine } from '../game/plainLine'

/** Bytes in a record, as UTF-8. A long game with a note on every turn is about 10,000. */
export const MAX_RECORD_BYTES = 1_000_000
export const RECORD_TOO_LARGE = GCG_CAUSES.tooLarge

/** A pragma or a turn, with single spaces between its fields. */
export interface GcgLine {
  /** The pragma in lower case, such as `#note`, or `>` for a turn. */
  kind: string
  /** The rest of the line, and of those that it runs on over. */
  text: string
  refuse: Refuse
}

/** Most pictures, like other binary files, have a NUL within their first few bytes. PDF and SVG start as text. */
const START_OF_PICTURE = /\0|^(?:%PDF|<\?xml|<svg)/
const RUNS_ON = ['#note', '#description']
const FIRST_PLAYER = /^([> ]*)#player\d/i
const UNMARKED_TURN = /^\S+: .* [+-]\d+ -?\d+$/

function isTooLarge(text: string): boolean {
  return text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES
}

/** The lines, without the marks that an e-mail puts before each one that it quotes. */
function unquoted(lines: readonly string[]): readonly string[] {
  const marks = FIRST_PLAYER.exec(lines.find((line) => FIRST_PLAYER.test(line)) ?? '')?.[1] ?? ''
  const depth = marks.split('>').length - 1
  const quoting = new RegExp(`^(?:> ?){${depth}}`)
  // What is not quoted is the e-mail's own text.
  return lines.map((line) => (quoting.test(line) ? line.replace(quoting, '') : ''))
}

export function linesOf(text: string): GcgLine[] {
  if (typeof text !== 'string') throw new GcgError({ code: 'notText' })
  if (START_OF_PICTURE.test(text.slice(0, 16))) throw new GcgError({ code: 'notARecord' })
  if (isTooLarge(text)) throw new GcgError({ code: 'tooLarge' })
  const written = unquoted(text.split(/\r\n?|\n/).map((line) => plainLine(line)))
  if (!written.some((line) => /#player\d|^>\S+:/i.test(line))) throw new GcgError({ code: 'notARecord' })
  const lines: GcgLine[] = []
  // A turn that has lost its `>` must not vanish into the note before it.
  const nicknames = new Set(written.filter((line) => FIRST_PLAYER.test(line)).map((line) => line.split(' ')[1]))
  written.forEach((line, index) => {
    const refuse: Refuse = (code, facts) => {
      throw new GcgError({ code, facts }, index + 1)
    }
    const before = lines.at(-1)
    if (!line) return
    if (line[0] === '>') lines.push({ kind: '>', text: line.slice(1).trim(), refuse })
    else if (line[0] === '#') {
      const name = line.split(' ', 1)[0]!
      lines.push({ kind: name.toLowerCase(), text: line.slice(name.length + 1), refuse })
    } else if (before?.kind === '#note' && UNMARKED_TURN.test(line) && nicknames.has(line.split(': ')[0]))
      refuse('unmarkedTurn', { text: quoted(line) })
    else if (before && RUNS_ON.includes(before.kind)) before.text += `\n${line}`
    else refuse('strayLine', { text: quoted(line) })
  })
  return lines
}
