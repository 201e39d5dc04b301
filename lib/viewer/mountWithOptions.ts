import { h, shallowRef, type Component, type Ref } from 'vue'
import { createOptionWarner } from '../../core/game/unknownNames'
import { mountApp } from '../shared/mountApp'

interface Mounted<Options, Exposed> {
  exposed: Readonly<Ref<Exposed | null>>
  update(changes: Partial<Options>): void
  unmount(): void
}

/** Shows a component whose options can be changed. `readProps` checks them, and what it throws changes nothing. */
export function mountWithOptions<Options extends object, Exposed>(
  component: Component,
  element: string | Element,
  firstOptions: Options,
  knownOptions: object,
  readProps: (options: Options) => object,
): Mounted<Options, Exposed> {
  let options = { ...firstOptions }
  const warnOfUnknown = createOptionWarner(knownOptions)
  warnOfUnknown(options)
  const props = shallowRef(readProps(options))
  const exposed = shallowRef<Exposed | null>(null)
  const { unmount } = mountApp(element, () => h(component, { ...props.value, ref: exposed }))

  function update(changes: Partial<Options>): void {
    const next = { ...options, ...changes }
    warnOfUnknown(next)
    props.value = readProps(next)
    options = next
  }

  return { exposed, update, unmount }
}
