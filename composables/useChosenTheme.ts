import { useEventListener } from '@vueuse/core'
import type { WordifyEvent } from 'wordify-ui/core'

type Theme = Extract<WordifyEvent, { type: 'theme' }>['theme']

/** The theme in the view's stored settings. This function is also sent as text, so it may use nothing from outside. */
function storedTheme(): Theme {
  try {
    const { theme } = JSON.parse(localStorage.getItem('wordify_settings')!)
    return theme === 'light' || theme === 'dark' ? theme : 'auto'
  } catch {
    return 'auto'
  }
}

/** The theme that the player chose in a game's settings. `undefined` until mounted, as the server cannot know it. */
export function useChosenTheme(): Ref<Theme | undefined> {
  return useState<Theme | undefined>('theme')
}

/** A handler for a game's events, by which the page round it follows a new choice. */
export function useThemeEvents(): (event: WordifyEvent) => void {
  const theme = useChosenTheme()
  return (event) => void (event.type === 'theme' && (theme.value = event.theme))
}

/** Shows every page in the chosen theme, from its first paint. */
export function applyChosenTheme(): void {
  const theme = useChosenTheme()
  const load = (): void => void (theme.value = storedTheme())
  onNuxtReady(load)
  useEventListener('storage', load)
  useHead({ htmlAttrs: { 'data-theme': theme } })
  if (import.meta.server) {
    const innerHTML = `for (const root of document.querySelectorAll('html, .wordify')) root.dataset.theme = (${storedTheme})()`
    // The page may be painted before its end arrives, and its small boards are not there at its start.
    useHead({ script: (['head', 'bodyClose'] as const).map((key) => ({ key, innerHTML, tagPosition: key })) })
  }
}
