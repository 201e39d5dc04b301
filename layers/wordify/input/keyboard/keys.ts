import { letterForKey } from '../../core/typing'

/** Shortcuts are the browser's, and a text box keeps its own keys. */
export function isOthersKey(event: KeyboardEvent): boolean {
  const isInTextBox = !!(event.target as Element).closest('input, textarea, select, [contenteditable]')
  return isInTextBox || event.ctrlKey || event.altKey || event.metaKey
}

/** Reads tile letters from keys, remembering a dead key until the next one. Give it every keydown. */
export function createLetterReader(letters: () => readonly string[]): (event: KeyboardEvent) => string | undefined {
  let afterDeadKey = false
  return (event) => {
    if (['Shift', 'Alt', 'AltGraph', 'CapsLock'].includes(event.key)) return undefined
    const letter = isOthersKey(event) ? undefined : letterForKey(event.key, letters(), afterDeadKey)
    afterDeadKey = event.key === 'Dead' || event.key === '~'
    return letter
  }
}
