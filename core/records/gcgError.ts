import { GCG_CAUSES } from './gcgCauses'

export type GcgErrorCode = Exclude<keyof typeof GCG_CAUSES, 'atLine'>

/** What fills the slots in a cause's sentence. */
export type GcgFacts = Readonly<Record<string, string | number>>

export interface GcgFault {
  readonly code: GcgErrorCode
  readonly facts: GcgFacts
  /** The bad line's number, from 1, or `null` when the fault is the whole text's. */
  readonly line: number | null
}

export function filled(sentence: string, facts: GcgFacts): string {
  return sentence.replace(/\{(\w+)\}/g, (slot, name: string) => String(facts[name] ?? slot))
}

export function sentenceOf({ code, facts, line }: GcgFault, causes: typeof GCG_CAUSES): string {
  const cause = filled(causes[code], facts)
  return line === null ? cause : filled(causes.atLine, { line, cause })
}

/** Why a text is not a game record. It is the only error that `readGcg` throws. */
export class GcgError extends Error implements GcgFault {
  readonly code: GcgErrorCode
  readonly facts: GcgFacts
  readonly line: number | null

  /** A host that refuses a file itself may give its own sentence, whose code is `other`. */
  constructor(cause: string | { code: GcgErrorCode; facts?: GcgFacts }, line: number | null = null) {
    const { code, facts = {} } = typeof cause === 'string' ? { code: 'other' as const, facts: { cause } } : cause
    super(sentenceOf({ code, facts, line }, GCG_CAUSES))
    this.name = 'GcgError'
    this.code = code
    this.facts = facts
    this.line = line
  }
}

/** Refuses the line being read. */
export type Refuse = (code: GcgErrorCode, facts?: GcgFacts) => never

/** A piece of the record, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`
}
