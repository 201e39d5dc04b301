import type { LocalAdviser } from 'wordify-ui/local'
import type { GameView } from '#shared/games'

/** An adviser on a language's words, or on a club's. It is absent until the page is live. */
export function useAdviser({
  language,
  wordsUrl,
}: Pick<GameView, 'language' | 'wordsUrl'>): Readonly<Ref<LocalAdviser | undefined>> {
  const adviser = shallowRef<LocalAdviser>()
  onMounted(async () => {
    adviser.value = (await import('wordify-ui/local')).createAdviser({ language, words: wordsUrl })
  })
  return adviser
}
