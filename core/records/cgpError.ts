import { CGP_CAUSES } from './cgpCauses'
import { filled, type GcgFacts } from './gcgError'

export type CgpField = 'board' | 'racks' | 'scores' | 'scorelessTurns' | 'options'
export type CgpErrorCode = Exclude<keyof typeof CGP_CAUSES, CgpField>

export interface CgpFault {
  readonly code: CgpErrorCode
  readonly facts: GcgFacts
  /** `null` when the fault is the whole text's. */
  readonly field: CgpField | null
}

export function cgpSentenceOf({ code, facts, field }: CgpFault, causes: typeof CGP_CAUSES): string {
  const cause = filled(causes[code], facts)
  return field ? filled(causes[field], { cause }) : cause
}

/** Why a text is not a position. It is the only error that `readCgp` throws. */
export class CgpError extends Error implements CgpFault {
  readonly code: CgpErrorCode
  readonly facts: GcgFacts
  readonly field: CgpField | null

  constructor(field: CgpField | null, code: CgpErrorCode, facts: GcgFacts = {}) {
    super(cgpSentenceOf({ code, facts, field }, CGP_CAUSES))
    this.name = 'CgpError'
    this.code = code
    this.facts = facts
    this.field = field
  }
}
