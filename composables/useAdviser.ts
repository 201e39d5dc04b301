import type { LocalAdviser } from 'wordify-ui/local'
import type { GameView } from '#shared/games'

/** An adviser on a server game's own words. It is absent until `isWanted`, so a game between people never loads it. */
export function useAdviser(
  { language, wordsUrl }: Pick<GameView, 'language' | 'wordsUrl'>,
  isWanted: () => boolean = () => true,
): Readonly<Ref<LocalAdviser | undefined>> {
  const adviser = shallowRef<LocalAdviser>()
  onMounted(() =>
    watchEffect(async () => {
      if (isWanted()) adviser.value ??= (await import('wordify-ui/local')).createAdviser({ language, words: wordsUrl })
    }),
  )
  return adviser
}
