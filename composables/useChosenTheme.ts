import { useEventListener } from '@vueuse/core'
import { chosenTheme, themeScript, type WordifyEvent } from 'wordify-ui/core'

type Theme = Extract<WordifyEvent, { type: 'theme' }>['theme']

/** The theme that the player chose in a game's settings. `undefined` until mounted, as the server cannot know it. */
export function useChosenTheme(): Ref<Theme | undefined> {
  return useState<Theme | undefined>('theme')
}

/** A handler for a game's events, by which the page round it follows a new choice. */
export function useThemeEvents(): (event: WordifyEvent) => void {
  const theme = useChosenTheme()
  return (event) => void (event.type === 'theme' && (theme.value = event.theme))
}

/** Shows every page in the chosen theme and the view's font, from its first paint. */
export function applyChosenTheme(): void {
  const theme = useChosenTheme()
  const load = (): void => void (theme.value = chosenTheme() ?? 'auto')
  onNuxtReady(load)
  useEventListener('storage', load)
  useHead({ htmlAttrs: { 'data-theme': theme, class: 'wordify-font' } })
  if (import.meta.server) {
    const innerHTML = themeScript('html, .wordify')
    // The page may be painted before its end arrives, and its small boards are not there at its start.
    useHead({ script: (['head', 'bodyClose'] as const).map((key) => ({ key, innerHTML, tagPosition: key })) })
  }
}
