/** A number from 0 up to, but not including, 1. */
export type Random = () => number

/** Numbers that no player can predict from the tiles that they have seen. */
export function secureRandom(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32
}

/** The same numbers for the same seed: a Weyl sequence through an integer hash. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed, 0x2c1b3c6d)
  return () => {
    state = (state + 0x9e3779b9) | 0
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items]
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1))
}
