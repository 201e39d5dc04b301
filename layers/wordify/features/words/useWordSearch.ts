import { shallowRef, watch, type Ref } from 'vue'
import type { Adviser, FoundWords, WordQuery } from '../../../../core/game/adviser'

const WORDS_PER_PAGE = 200

export interface WordSearch {
  /** The latest answer, which stays until the next. `null` while there is none. */
  found: Readonly<Ref<FoundWords | null>>
  hasFailed: Readonly<Ref<boolean>>
  retry(): Promise<void>
  /** Adds the next page of words. */
  showMore(): void
}

async function firstWords(adviser: Adviser, query: WordQuery, count: number): Promise<FoundWords> {
  if (adviser.searchWords) return adviser.searchWords(query, count)
  const words = (await adviser.findWords?.(query)) ?? []
  return { words: words.slice(0, count), total: words.length }
}

/** Follows a query as it is typed. One question is out at a time, so fast typing builds no queue. */
export function useWordSearch(adviser: () => Adviser, query: Readonly<Ref<WordQuery | null>>): WordSearch {
  const found = shallowRef<FoundWords | null>(null)
  const hasFailed = shallowRef(false)
  const count = shallowRef(WORDS_PER_PAGE)
  let isAsking = false

  async function search(): Promise<void> {
    hasFailed.value = false
    if (!query.value) found.value = null
    if (!query.value || isAsking) return
    const asked = { adviser: adviser(), query: query.value, count: count.value }
    isAsking = true
    const answer = await firstWords(asked.adviser, asked.query, asked.count).catch(() => null)
    isAsking = false
    if (asked.query !== query.value || asked.adviser !== adviser() || asked.count !== count.value) return search()
    found.value = answer
    hasFailed.value = !answer
  }
  watch(query, () => (count.value = WORDS_PER_PAGE), { flush: 'sync' })
  watch([adviser, query, count], search)

  return { found, hasFailed, retry: search, showMore: () => void (count.value += WORDS_PER_PAGE) }
}
