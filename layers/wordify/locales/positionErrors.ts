import type { Language } from '../../../core/languages/languages'
import { cgpSentenceOf, type CgpFault } from '../../../core/records/cgpError'
import en from './en/positionErrors'
import es from './es/positionErrors'
import fr from './fr/positionErrors'

/** A `CgpError`'s field and cause, for a visitor to read. */
export function describeCgpError(error: CgpFault, language: Language): string {
  return cgpSentenceOf(error, { en, es, fr }[language])
}
