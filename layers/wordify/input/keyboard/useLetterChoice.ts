import { useTimeoutFn } from '@vueuse/core'
import { createLetterReader, type Alphabet } from './keys'

/** How long `C` waits to see whether it is the start of `CH`. */
const SECOND_KEY_WAIT = 600

/** A keydown listener that chooses among a picker's letters. */
export function useLetterChoice(
  letters: () => Alphabet,
  choose: (letter: string) => void,
): (event: KeyboardEvent) => void {
  const readLetter = createLetterReader(letters)
  const timer = useTimeoutFn(finish, SECOND_KEY_WAIT, { immediate: false })
  let typed = ''

  function finish(): void {
    timer.stop()
    if (letters().alphabet.includes(typed)) choose(typed)
    typed = ''
  }

  return (event) => {
    const letter = readLetter(event)
    if (event.key === 'Enter' && typed) {
      event.preventDefault()
      finish()
    }
    if (!letter) return
    event.preventDefault()
    const matching = (start: string): string[] => letters().alphabet.filter((option) => option.startsWith(start))
    if (!matching(typed + letter).length) finish()
    typed += letter
    if (matching(typed).some((option) => option !== typed)) timer.start()
    else finish()
  }
}
