import type { LocalAdviser } from 'wordify-ui/local'
import type { GameView } from '#shared/games'

/** An adviser on a server game's own words. Even its script is fetched only when it is first asked. */
export function adviserFor({ language, wordsUrl, wordList, tileSet }: GameView): LocalAdviser {
  let adviser: LocalAdviser | undefined

  async function load(): Promise<LocalAdviser> {
    const { createAdviser } = await import('wordify-ui/local')
    return (adviser ??= createAdviser({ language, words: wordsUrl }))
  }

  return {
    wordList,
    tileValues: tileSet.values,
    hasWord: async (word) => (await load()).hasWord(word),
    bestMoves: async (position, count) => (await load()).bestMoves(position, count),
    assess: async (position, move) => (await load()).assess(position, move),
  }
}
