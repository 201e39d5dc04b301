import type { Language } from '../../../core/languages/languages'
import { cgpSentenceOf, type CgpFault } from '../../../core/records/cgpError'
import type en from './en/positionErrors'
import { byLanguage } from './wording'

/** A `CgpError`'s field and cause, for a visitor to read. */
export function describeCgpError(error: CgpFault, language: Language): string {
  // Gathered here, so that a page that never calls this does not download the texts.
  const causes = byLanguage<typeof en>(import.meta.glob('./*/positionErrors.ts', { eager: true }))
  return cgpSentenceOf(error, causes[language])
}
