import { RECORD_PAGE_TEXTS } from '../texts/record'

/** Apart from the demo's other texts, which every page downloads. */
export function useRecordTexts(): ComputedRef<(typeof RECORD_PAGE_TEXTS)['en']> {
  const locale = useLocale()
  return computed(() => RECORD_PAGE_TEXTS[locale.value])
}
