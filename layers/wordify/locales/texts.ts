import type { Language } from '../../../core/languages/languages'
import type en from './en/game'
import { byLanguage, type Grammar } from './wording'

const VIEW_TEXTS = byLanguage<typeof en>(import.meta.glob('./*/game.ts', { eager: true }))
const GRAMMARS = byLanguage<Grammar>(import.meta.glob('./*/grammar.ts', { eager: true }))

export type MessageKey = keyof typeof en
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>)

/** Replacements for single texts: the view's, and those of features that keep their own. */
export type Messages = Partial<Record<MessageKey | (string & {}), Message | null>>

type Values = Record<string, string | number>

export interface Texts<Key extends string = MessageKey> {
  /** A language tag. */
  locale: string
  replacements: Messages
  t(key: Key, values?: Values): string
  from<Own extends string>(wording: Record<Language, Record<Own, Message>>, key: Own, values?: Values): string
  /** "A, B and C" */
  list(items: readonly string[]): string
  /** "5m ago" */
  ago(milliseconds: number): string
}

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

/** Reads a language tag, however it is written. A language with no texts of its own is kept only if `isAnyKept`. */
export function localeOf(tag: string, isAnyKept = true): string {
  const tidy = tag.trim().replace(/_/g, '-')
  const language = tidy.split('-')[0]!.trim().toLowerCase()
  if (Object.hasOwn(VIEW_TEXTS, language)) return language
  try {
    return isAnyKept ? new Intl.Locale(tidy).baseName : 'en'
  } catch {
    return 'en'
  }
}

export function createTexts(locale: string, replacements: Messages = {}): Texts {
  const language = localeOf(locale, false) as Language
  const { pluralOf, agoStyle } = GRAMMARS[language]
  let hostPlurals: Intl.PluralRules | undefined

  function formOf(count: number, isReplaced: boolean): Intl.LDMLPluralRule {
    if (isReplaced) return (hostPlurals ??= new Intl.PluralRules(locale)).select(count)
    return pluralOf(count)
  }

  const from: Texts['from'] = (wording, key, values) => {
    let message: Message = replacements[key] ?? wording[language][key]
    if (typeof message !== 'string')
      message = message[formOf(Number(values?.count), !!replacements[key])] ?? message.other
    return values ? message.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : message
  }

  return {
    locale,
    replacements,
    from,
    t: (key, values) => from(VIEW_TEXTS, key, values),
    list: (items) => (items.length > 1 ? new Intl.ListFormat(locale).format(items) : items.join()),
    ago(elapsed) {
      if (elapsed < MINUTE) return from(VIEW_TEXTS, 'justNow')
      const [size, unit] =
        elapsed < HOUR ? [MINUTE, 'minute' as const] : elapsed < DAY ? [HOUR, 'hour' as const] : [DAY, 'day' as const]
      return new Intl.RelativeTimeFormat(locale, { style: agoStyle }).format(-Math.floor(elapsed / size), unit)
    },
  }
}
