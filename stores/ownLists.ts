import type { Language } from 'wordify-ui/core'
import type { OwnList } from '../utils/storedWordList'

interface ListChoice {
  /** `null` for the built-in list. */
  list: OwnList | null
  storageFault?: 'notRead' | 'notKept'
}

/** Has the engine read the whole file, so that it rejects with the cause if the list cannot be used. */
async function listOf(language: Language, picked: File): Promise<OwnList> {
  const { createAdviser } = await import('wordify-ui/local')
  const adviser = createAdviser({ language, words: picked })
  try {
    const size = await adviser.wordListSize()
    // A copy, since a picked file can no longer be read once it is moved or edited.
    return { file: new File([await picked.arrayBuffer()], picked.name), name: adviser.wordList, ...size }
  } finally {
    adviser.dispose()
  }
}

/** The word lists that the visitor picked from their device, one for each language. */
export const useOwnListsStore = defineStore('own lists', () => {
  const choices = shallowReactive(new Map<Language, ListChoice>())

  async function recall(language: Language): Promise<void> {
    if (choices.has(language)) return
    const stored = await readStoredList(language).then(
      (list): ListChoice => ({ list }),
      (): ListChoice => ({ list: null, storageFault: 'notRead' }),
    )
    if (!choices.has(language)) choices.set(language, stored)
  }

  /** `null` goes back to the built-in list. A file that is refused changes nothing. */
  async function choose(language: Language, file: File | null): Promise<void> {
    const list = file && (await listOf(language, file))
    const storageFault = await storeList(language, list).then(
      () => undefined,
      () => 'notKept' as const,
    )
    choices.set(language, { list, storageFault })
  }

  return {
    /** `undefined` until it is recalled. */
    choiceFor: (language: Language): ListChoice | undefined => choices.get(language),
    recall,
    choose,
  }
})
