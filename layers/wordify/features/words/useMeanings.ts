import { useTimeoutFn } from '@vueuse/core'
import { onMounted, shallowRef, watch, type Ref } from 'vue'
import { readMeanings, type CheckedMeanings } from '../../../../core/game/meanings'
import { normaliseLetter } from '../../../../core/game/tiles'
import { meaningsContext } from './context'

/** After this many milliseconds the player may ask again. The first answer is still shown if it comes. */
const PATIENCE = 6000

export interface MeaningsRequest {
  answer: Readonly<Ref<CheckedMeanings | null>>
  /** What to say while there is no answer. */
  progress: Readonly<Ref<'lookingUp' | 'lookUpSlow' | 'lookUpFailed'>>
  retry(): Promise<void>
}

/** A malformed answer is a fault in the host's code, so its cause goes to the console. */
function checkedAnswer(answer: unknown): CheckedMeanings | null {
  try {
    return readMeanings(answer)
  } catch (error) {
    console.error(error)
    return null
  }
}

/** Asks the host's `define` about a word, and again whenever the word changes. */
export function useMeanings(word: () => string): MeaningsRequest {
  const define = meaningsContext.use()
  const answer = shallowRef<CheckedMeanings | null>(null)
  const progress = shallowRef<MeaningsRequest['progress']['value']>('lookingUp')
  const patience = useTimeoutFn(() => (progress.value = 'lookUpSlow'), PATIENCE, { immediate: false })
  let questions = 0

  const askHost = async (asked: string): Promise<unknown> => define()?.(normaliseLetter(asked))

  async function ask(): Promise<void> {
    const [asked, question] = [word(), ++questions]
    answer.value = null
    progress.value = 'lookingUp'
    patience.start()
    const given = await askHost(asked).then(checkedAnswer, () => null)
    if (asked === word()) answer.value ??= given
    if (question !== questions) return
    patience.stop()
    if (!given) progress.value = 'lookUpFailed'
  }
  onMounted(() => watch(word, ask, { immediate: true }))

  return { answer, progress, retry: ask }
}
