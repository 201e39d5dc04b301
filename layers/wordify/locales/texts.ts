import { isLanguage, type Language } from '../../../core/languages/languages'
import type { TEXTS } from './allTexts'
import en from './en/grammar'
import es from './es/grammar'
import fr from './fr/grammar'
import { GAME_TEXTS } from './sets/game'
import type { Grammar, Message, TextSet } from './textSet'

const GRAMMARS: Record<Language, Grammar> = { en, es, fr }

/** The keys of the game's own texts, which every `Texts` has. */
export type MessageKey = keyof typeof GAME_TEXTS.en

/** Replacements for single texts, by their keys in `TEXTS`. */
export type Messages = Partial<Record<keyof typeof TEXTS | (string & {}), Message | null>>

export interface Texts<Key extends string = never> {
  /** A language tag. */
  locale: string
  /** The language of our own texts, which is English for a `locale` that we have none in. */
  language: Language
  replacements: Messages
  t(key: MessageKey | Key, values?: Record<string, string | number>): string
  /** The same look-up, over one more feature's texts. */
  with<More extends string>(set: TextSet<More>): Texts<Key | More>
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
  if (isLanguage(tag)) return tag
  const tidy = tag.trim().replace(/_/g, '-')
  const language = tidy.split('-')[0]!.trim().toLowerCase()
  if (isLanguage(language)) return language
  try {
    return isAnyKept ? new Intl.Locale(tidy).baseName : 'en'
  } catch {
    return 'en'
  }
}

/** The functions are called at every look-up, so that whatever shows a text follows them. */
export function createTexts(locale: () => string, replacements: () => Messages): Texts {
  const language = (): Language => localeOf(locale(), false) as Language

  function over<Key extends string>(sets: readonly TextSet<string>[]): Texts<Key> {
    const t: Texts<Key>['t'] = (key, values) => {
      const [own, replacement] = [language(), replacements()[key]]
      let message = replacement ?? sets.find(({ en }) => key in en)![own][key]!
      if (typeof message !== 'string') {
        const count = Number(values?.count)
        const form = replacement ? new Intl.PluralRules(locale()).select(count) : GRAMMARS[own].pluralOf(count)
        message = message[form] ?? message.other
      }
      return values ? message.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : message
    }

    return {
      get locale() {
        return locale()
      },
      get language() {
        return language()
      },
      get replacements() {
        return replacements()
      },
      t,
      with: (set) => over([...sets, set]),
      list: (items) => (items.length > 1 ? new Intl.ListFormat(locale()).format(items) : items.join()),
      ago(elapsed) {
        if (elapsed < MINUTE) return t('justNow')
        const [size, unit] =
          elapsed < HOUR ? [MINUTE, 'minute' as const] : elapsed < DAY ? [HOUR, 'hour' as const] : [DAY, 'day' as const]
        const style = GRAMMARS[language()].agoStyle
        return new Intl.RelativeTimeFormat(locale(), { style }).format(-Math.floor(elapsed / size), unit)
      },
    }
  }
  return over([GAME_TEXTS])
}
