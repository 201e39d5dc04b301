import { h, shallowRef, type Component, type Ref } from 'vue'
import { createViewApp, declaredProps, findContainer } from '../shared/mounting'

export interface Mounted<Options, Exposed> {
  exposed: Readonly<Ref<Exposed | null>>
  update(changes: Partial<Options>): void
  unmount(): void
}

/** Shows `component` in `element`. `check` sees the options first, as Vue would only log what the component throws. */
export function mount<Options extends object, Exposed>(
  component: Component,
  element: string | Element,
  options: Options,
  check: (options: Options) => void,
): Mounted<Options, Exposed> {
  function checkedProps(given: object): Options {
    const props = declaredProps<Options>(component, given)
    check(props)
    return props
  }

  const container = findContainer(element)
  const props = shallowRef(checkedProps(Object(options)))
  const exposed = shallowRef<Exposed | null>(null)
  const app = createViewApp(() => h(component, { ...props.value, ref: exposed }))
  app.mount(container)
  let isMounted = true

  return {
    exposed,
    update: (changes) => void (props.value = checkedProps({ ...props.value, ...changes })),
    unmount() {
      if (isMounted) app.unmount()
      isMounted = false
    },
  }
}
