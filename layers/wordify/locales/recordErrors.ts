import type { Language } from '../../../core/languages/languages'
import { sentenceOf, type GcgFault } from '../../../core/records/gcgError'
import type en from './en/recordErrors'
import { byLanguage } from './wording'

/** A `GcgError`'s line and cause, for a visitor to read. */
export function describeGcgError(error: GcgFault, language: Language): string {
  // Gathered here, so that a page that never calls this does not download the texts.
  const causes = byLanguage<typeof en>(import.meta.glob('./*/recordErrors.ts', { eager: true }))
  return sentenceOf(error, causes[language])
}
