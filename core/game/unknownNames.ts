/** Returns a function that warns on the console, once for each, of the names that are not `known`. */
export function createNameWarner(kind: string, known: () => readonly string[]): (given: object) => void {
  const warned = new Set<string>()
  return (given) => {
    const names = Object.keys(given)
    const knownNames = new Set(names.length ? known() : [])
    for (const name of names.filter((name) => !knownNames.has(name) && !warned.has(name))) {
      warned.add(name)
      console.warn(`Wordify: "${name}" is not ${kind}, and is ignored.`)
    }
  }
}

/** `known` has a property for each option. */
export function createOptionWarner(known: object): (options: object) => void {
  return createNameWarner('an option', () => Object.keys(known))
}
