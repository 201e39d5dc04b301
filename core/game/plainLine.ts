import { composed } from './tiles'

const SPACES = /[\s\p{Cc}]+/gu
// Joiners, variation selectors and tags stay, since they shape emoji and the letters of Persian and Indic scripts.
const UNSEEN = /(?![\p{Join_Control}\p{Variation_Selector}\u{E0020}-\u{E007F}])\p{Default_Ignorable_Code_Point}/gu
const ONLY_UNSEEN = /^[ \p{Default_Ignorable_Code_Point}]*$/u

/** Text on one line, with single spaces and composed accents, and without characters that show as nothing. */
export function plainLine(text = ''): string {
  const line = text.replace(UNSEEN, '').replace(SPACES, ' ').trim()
  return ONLY_UNSEEN.test(line) ? '' : composed(line)
}
