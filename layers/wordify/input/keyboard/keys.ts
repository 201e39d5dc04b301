import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { letterForKey } from '../../stores/typing'

/** What decides which letter a key means. */
export type Alphabet = Pick<KnownTiles, 'alphabet' | 'language'>

export function isInTextBox({ target }: KeyboardEvent): boolean {
  return !!(target as Element).closest('input, textarea, select, [contenteditable]')
}

/** Option on a Mac, and AltGr, which Windows reports as Ctrl and Alt, make letters such as Ż. */
function isShortcut({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || (altKey ? !/^[^\P{L}a-z]$/iu.test(key) : ctrlKey)
}

/** Shortcuts are the browser's, and a text box keeps its own keys. */
export function isOthersKey(event: KeyboardEvent): boolean {
  return isInTextBox(event) || isShortcut(event)
}

/** Reads tile letters from keys, remembering a dead key until the next one. Give it every keydown. */
export function createLetterReader(letters: () => Alphabet): (event: KeyboardEvent) => string | undefined {
  let afterDeadKey = false
  return (event) => {
    if (['Shift', 'Alt', 'AltGraph', 'CapsLock'].includes(event.key)) return undefined
    const { alphabet, language } = letters()
    const letter = isOthersKey(event) ? undefined : letterForKey(event.key, alphabet, afterDeadKey, language)
    afterDeadKey = event.key === 'Dead' || event.key === '~'
    return letter
  }
}

/** A key that the game has used, down or up, does not go on to the host's shortcuts. */
export function useUsedKeyStopper(root: Readonly<Ref<HTMLElement | null>>): (event: KeyboardEvent) => void {
  const used = new Set<string>()
  useEventListener(
    root,
    ['keypress', 'keyup'],
    (event: KeyboardEvent) => used.has(event.code) && event.stopPropagation(),
  )

  return (event) => {
    const isTyped = isInTextBox(event) && event.key?.length === 1 && !isShortcut(event)
    if (!event.defaultPrevented && !isTyped) return void used.delete(event.code)
    used.add(event.code)
    event.stopPropagation()
  }
}
