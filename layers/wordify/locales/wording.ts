// Each language has a folder here, with a file for each part of the product. A part gathers its own files, so that
// its texts go only into the entries that show it.
import type { Language } from '../../../core/languages/languages'

/** Stated, since the first use of `Intl.PluralRules` loads its data and delays the first paint. */
export interface Grammar {
  pluralOf(count: number): Intl.LDMLPluralRule
  agoStyle: Intl.RelativeTimeFormatStyle
}

/** The default exports of what `import.meta.glob` found, by the language of each file's folder. */
export function byLanguage<Content>(files: Record<string, { default: Content }>): Record<Language, Content> {
  const entries = Object.entries(files).map(([path, file]) => [path.split('/').at(-2), file.default])
  return Object.fromEntries(entries)
}
