import type { Language } from '#shared/games'
import english, { type DemoTexts } from '../texts/en'

const TEXT_FILES = import.meta.glob<DemoTexts>('../texts/*.ts', { eager: true, import: 'default' })

/** English for a language that has no file in `texts/`. */
export function textsIn(language: Language): DemoTexts {
  return TEXT_FILES[`../texts/${language}.ts`] ?? english
}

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

export function useTexts(): ComputedRef<DemoTexts> {
  const locale = useLocale()
  return computed(() => textsIn(locale.value))
}
