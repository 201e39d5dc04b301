import PrimeVue from 'primevue/config'
import { createApp, type App, type VNode } from 'vue'
import { badInput } from '../../core/game/schema'

export interface MountedApp {
  app: App
  /** May be called more than once. */
  unmount(): void
}

function findContainer(element: string | Element): Element {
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

/** Shows what `render` gives in `element`. Check a host's options first: Vue only logs what a component throws. */
export function mountApp(element: string | Element, render: () => VNode, setup?: () => void): MountedApp {
  const container = findContainer(element)
  const app = createApp({ setup, render }).use(PrimeVue, { unstyled: true })
  // Each app counts its ids from the start, and a page may hold several, from more than one script.
  app.config.idPrefix = `wordify-${Math.random().toString(36).slice(2)}`
  app.mount(container)
  let isMounted = true

  return {
    app,
    unmount() {
      if (isMounted) app.unmount()
      isMounted = false
    },
  }
}
