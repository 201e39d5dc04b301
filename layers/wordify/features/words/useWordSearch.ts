import { shallowRef, watch, type Ref } from 'vue'
import type { Adviser, FoundWords, WordQuery } from '../../../../core/game/adviser'

/** More are counted, and not listed. */
const MAX_WORDS_SHOWN = 200

export interface WordSearch {
  /** The latest answer, which stays until the next. `null` while there is none. */
  found: Readonly<Ref<FoundWords | null>>
  hasFailed: Readonly<Ref<boolean>>
  retry(): Promise<void>
}

async function firstWords(adviser: Adviser, query: WordQuery): Promise<FoundWords> {
  if (adviser.searchWords) return adviser.searchWords(query, MAX_WORDS_SHOWN)
  const words = (await adviser.findWords?.(query)) ?? []
  return { words: words.slice(0, MAX_WORDS_SHOWN), total: words.length }
}

/** Follows a query as it is typed. One question is out at a time, so fast typing builds no queue. */
export function useWordSearch(adviser: () => Adviser, query: Readonly<Ref<WordQuery | null>>): WordSearch {
  const found = shallowRef<FoundWords | null>(null)
  const hasFailed = shallowRef(false)
  let isAsking = false

  async function search(): Promise<void> {
    hasFailed.value = false
    if (!query.value) found.value = null
    if (!query.value || isAsking) return
    const asked = { adviser: adviser(), query: query.value }
    isAsking = true
    const answer = await firstWords(asked.adviser, asked.query).catch(() => null)
    isAsking = false
    if (asked.query !== query.value || asked.adviser !== adviser()) return search()
    found.value = answer
    hasFailed.value = !answer
  }
  watch([adviser, query], search)

  return { found, hasFailed, retry: search }
}
