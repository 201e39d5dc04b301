import type { Language } from '../../../core/languages/languages'
import { sentenceOf, type GcgFault } from '../../../core/records/gcgError'
import en from './en/recordErrors'
import es from './es/recordErrors'
import fr from './fr/recordErrors'

/** A `GcgError`'s line and cause, for a visitor to read. */
export function describeGcgError(error: GcgFault, language: Language): string {
  return sentenceOf(error, { en, es, fr }[language])
}
