import type { Language } from '../../core/languages/languages'
import { Refusal, type RefusalCode } from '../rules/refusal'
import { WORDS } from '../words/languages'

/** A refusal in a player's words. The referee's own are the real server's, which a room must keep. */
export function refusalIn(language: Language, code: RefusalCode, details: readonly string[] = []): Refusal {
  return new Refusal(WORDS[language].refusals[code].split('{}').join(details.join(', ')), code, details)
}
