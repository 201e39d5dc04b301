import type { Theme } from '../../ui/look'
import { PREFERENCES_KEY, PREFERENCES_VERSION } from './preferencesKey'

/** This function is also sent as text, so it may use nothing from outside. */
function readTheme(key: string, version: number): Theme | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(key)!)
    return stored.version === version && ['auto', 'light', 'dark'].includes(stored.theme) ? stored.theme : undefined
  } catch {
    // Nothing is stored, or storage is refused.
    return undefined
  }
}

/** The theme that the player chose in a game's settings. `undefined` if there is no choice, and on a server. */
export function chosenTheme(): Theme | undefined {
  return readTheme(PREFERENCES_KEY, PREFERENCES_VERSION)
}

/**
 * The text of an inline script that sets `data-theme` to the player's choice on the elements that match `selector`.
 * With no choice it changes nothing.
 */
export function themeScript(selector: string = 'html'): string {
  return `{
    const theme = (${readTheme})('${PREFERENCES_KEY}', ${PREFERENCES_VERSION})
    if (theme) for (const element of document.querySelectorAll(${JSON.stringify(selector)})) element.dataset.theme = theme
  }`
}
