import { LANGUAGE_INFO, type Language } from 'wordify-ui/core'
import type { LocalAdviser } from 'wordify-ui/local'
import type { AdviserWords } from './useAdviser'

interface ChosenAdviser {
  adviser: ComputedRef<LocalAdviser>
  /** Whether the browser has said yet if it holds a list. */
  isSettled: ComputedRef<boolean>
}

export function builtInWords(language: Language): AdviserWords {
  const { wordListName, tileSet } = LANGUAGE_INFO[language]
  return { language, wordsUrl: null, wordList: wordListName, tileSet }
}

/** An adviser on the visitor's own list for the language, or else on the usual words. */
export function useChosenAdviser(usual: AdviserWords | Ref<AdviserWords>): ChosenAdviser {
  const ownLists = useOwnListsStore()
  const language = computed(() => unref(usual).language)
  onMounted(() => watch(language, ownLists.recall, { immediate: true }))

  const choice = computed(() => ownLists.choiceFor(language.value))
  const words = computed(() => {
    const list = choice.value?.list
    return list ? { ...unref(usual), file: list.file, wordList: list.name } : unref(usual)
  })
  return { adviser: useAdviser(words), isSettled: computed(() => !!choice.value) }
}
