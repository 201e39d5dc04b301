import { en } from './en'
import { es } from './es'

export type Locale = 'en' | 'es'
export type MessageKey = keyof typeof en
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>)

/** Replacements for single texts. */
export type Messages = Partial<Record<MessageKey, Message | null>>

export interface Texts {
  locale: Locale
  t(key: MessageKey, values?: Record<string, string | number>): string
  /** "A, B and C" */
  list(items: readonly string[]): string
  /** "5m ago" */
  ago(milliseconds: number): string
}

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

/** Reads any language tag. English stands in for a language that we have no texts for. */
export function localeOf(tag: string): Locale {
  return /^\s*es\s*($|[-_])/i.test(tag) ? 'es' : 'en'
}

export function createTexts(locale: Locale, replacements: Messages = {}): Texts {
  // The first use of Intl loads its data, which a first paint can often do without.
  let plurals: Intl.PluralRules | undefined

  function t(key: MessageKey, values?: Record<string, string | number>): string {
    let message: Message = replacements[key] ?? { en, es }[locale][key]
    if (typeof message !== 'string') {
      plurals ??= new Intl.PluralRules(locale)
      message = message[plurals.select(Number(values?.count))] ?? message.other
    }
    return values ? message.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : message
  }

  return {
    locale,
    t,
    list: (items) => (items.length > 1 ? new Intl.ListFormat(locale).format(items) : items.join()),
    ago(elapsed) {
      if (elapsed < MINUTE) return t('justNow')
      const [size, unit] =
        elapsed < HOUR ? [MINUTE, 'minute' as const] : elapsed < DAY ? [HOUR, 'hour' as const] : [DAY, 'day' as const]
      return new Intl.RelativeTimeFormat(locale, { style: 'narrow' }).format(-Math.floor(elapsed / size), unit)
    },
  }
}
