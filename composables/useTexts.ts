import type { Language } from '#shared/games'
import { en, type Texts } from '../texts/en'
import { es } from '../texts/es'
import { fr } from '../texts/fr'

export const TEXTS: Record<Language, Texts> = { en, es, fr }

/** Each in its own language. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', es: 'Español', fr: 'Français' }

const tableLanguageKey: InjectionKey<Language> = Symbol('table language')

/** The demo's words round a game follow the game's language, as the view's do. */
export function provideTableLanguage(language: Language): void {
  provide(tableLanguageKey, language)
  useHead({ htmlAttrs: { lang: language } })
}

/** The language to write in: the table's, or away from a table the visitor's own. */
export function useLocale(): ComputedRef<Language> {
  const tableLanguage = inject(tableLanguageKey, null)
  const preferences = usePreferencesStore()
  return computed(() => tableLanguage ?? preferences.locale)
}

export function useTexts(): ComputedRef<Texts> {
  const locale = useLocale()
  return computed(() => TEXTS[locale.value])
}
