import { House } from '@lucide/vue'
import type { DemoTexts } from '../texts/en'

/** The item of a game's menu that leads to the lobby. It goes through the router, as an `href` would load a page. */
export function homeAction(texts: DemoTexts): { label: string; icon: Component; onClick(): unknown } {
  // `navigateTo` does nothing while the router is still following the menu's step back in the history.
  return { label: texts.home, icon: House, onClick: () => useRouter().push('/') }
}
