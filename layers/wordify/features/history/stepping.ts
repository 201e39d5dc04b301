/** The move that a key leads to from `index`. It may lie past either end. */
export function moveAfterKey(key: string, index: number): number | undefined {
  const [before, after] = [index - 1, index + 1]
  return { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: 0, End: Infinity }[key]
}
