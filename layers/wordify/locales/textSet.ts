import type { Language } from '../../../core/languages/languages'

/** A text, or its forms by the plural category of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>)

/** One feature's texts in every language. Each set is a module, so that it goes only into the entries that show it. */
export type TextSet<Key extends string> = Record<Language, Record<Key, Message>>

/** Stated, since the first use of `Intl.PluralRules` loads its data and delays the first paint. */
export interface Grammar {
  pluralOf(count: number): Intl.LDMLPluralRule
  agoStyle: Intl.RelativeTimeFormatStyle
}
