import PrimeVue from 'primevue/config'
import { createApp, type App, type Component, type VNode } from 'vue'
import { badInput } from '../../core/game/schema'

/** An app with all that the layer's components need of one. */
export function createViewApp(render: () => VNode): App {
  return createApp({ render }).use(PrimeVue, { unstyled: true })
}

export function findContainer(element: string | Element): Element {
  if (typeof element !== 'string') {
    if (element?.nodeType === Node.ELEMENT_NODE) return element
    throw badInput('element', `must be a CSS selector or an element, not ${String(element)}`)
  }
  let found: Element | null
  try {
    found = document.querySelector(element)
  } catch {
    throw badInput('element', `"${element}" is not a valid CSS selector`)
  }
  if (!found) throw badInput('element', `nothing on the page matches the selector "${element}"`)
  return found
}

/** Only the options that are props: any other would become an attribute of the root. */
export function declaredProps<Props>(component: Component, given: object): Props {
  const declared = Object.keys((component as { props: object }).props)
  return Object.fromEntries(declared.map((name) => [name, Reflect.get(given, name)])) as Props
}
