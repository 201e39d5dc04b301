import type { Language } from '#shared/games'

/** The files that `wordify-ui/local` fetches. The build gives the same file the same address. */
const WORD_LISTS = import.meta.glob<string>('../dist/words/*.bin', { query: '?url', import: 'default', eager: true })

export function wordListUrl(language: Language): string {
  return WORD_LISTS[`../dist/words/${language}.bin`]!
}

/** Browsers have service workers only on https and localhost, and the visitor may have asked to save data. */
export function storesWordsAhead(): boolean {
  const { serviceWorker, connection } = navigator as Navigator & { connection?: { saveData?: boolean } }
  return Boolean(serviceWorker) && !connection?.saveData
}
