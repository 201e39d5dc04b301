/** -1 for the keys that undo, and 1 for those that redo. */
export function stepsOfKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): number | undefined {
  return ctrlKey || metaKey ? { z: shiftKey ? 1 : -1, y: 1 }[key?.toLowerCase()] : undefined
}
