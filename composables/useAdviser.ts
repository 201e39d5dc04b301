import type { LocalAdviser, StandaloneAdviser } from 'wordify-ui/local'
import type { GameView } from '#shared/games'

export interface AdviserWords extends Pick<GameView, 'language' | 'wordsUrl' | 'wordList' | 'tileSet'> {
  /** A list from the device, in place of `wordsUrl`. */
  file?: File
}

type LazyAdviser = LocalAdviser & Pick<StandaloneAdviser, 'dispose'>

function lazyAdviser({ language, wordsUrl, file, wordList, tileSet }: AdviserWords): LazyAdviser {
  let adviser: StandaloneAdviser | undefined
  let isDisposed = false

  async function load(): Promise<LocalAdviser> {
    const { createAdviser } = await import('wordify-ui/local')
    adviser ??= createAdviser({ language, words: file ?? wordsUrl, wordList })
    if (isDisposed) adviser.dispose()
    return adviser
  }

  return {
    wordList,
    tileSet,
    tileValues: tileSet.values,
    hasWord: async (word) => (await load()).hasWord(word),
    bestMoves: async (position, count) => (await load()).bestMoves(position, count),
    assess: async (position, move) => (await load()).assess(position, move),
    analyse: async (position, options) => (await load()).analyse(position, options),
    findWords: async (query) => (await load()).findWords(query),
    searchWords: async (query, count) => (await load()).searchWords(query, count),
    describeWord: async (word) => (await load()).describeWord(word),
    dispose() {
      isDisposed = true
      adviser?.dispose()
    },
  }
}

/**
 * An adviser on a language's words, or on a club's, which ends with its component or when the words change. Even its
 * script is fetched only when it is first asked.
 */
export function useAdviser(words: AdviserWords | Ref<AdviserWords>): ComputedRef<LocalAdviser> {
  const adviser = computed(() => lazyAdviser(unref(words)))
  // After the render, so that the view has let go of the old one.
  watch(adviser, (_, old) => old.dispose(), { flush: 'post' })
  onUnmounted(() => adviser.value.dispose())
  return adviser
}
