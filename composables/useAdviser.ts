import type { LocalAdviser, StandaloneAdviser } from 'wordify-ui/local'
import type { GameView } from '#shared/games'

export type AdviserWords = Pick<GameView, 'language' | 'wordsUrl' | 'wordList' | 'tileSet'>

/**
 * An adviser on a language's words, or on a club's, which ends with its component. Even its script is fetched only when
 * it is first asked.
 */
export function useAdviser({ language, wordsUrl, wordList, tileSet }: AdviserWords): LocalAdviser {
  let adviser: StandaloneAdviser | undefined
  let isDisposed = false

  async function load(): Promise<LocalAdviser> {
    const { createAdviser } = await import('wordify-ui/local')
    adviser ??= createAdviser({ language, words: wordsUrl, wordList })
    if (isDisposed) adviser.dispose()
    return adviser
  }

  onUnmounted(() => {
    isDisposed = true
    adviser?.dispose()
  })

  return {
    wordList,
    tileValues: tileSet.values,
    hasWord: async (word) => (await load()).hasWord(word),
    bestMoves: async (position, count) => (await load()).bestMoves(position, count),
    assess: async (position, move) => (await load()).assess(position, move),
    analyse: async (position, options) => (await load()).analyse(position, options),
    findWords: async (query) => (await load()).findWords(query),
    searchWords: async (query, count) => (await load()).searchWords(query, count),
    describeWord: async (word) => (await load()).describeWord(word),
  }
}
