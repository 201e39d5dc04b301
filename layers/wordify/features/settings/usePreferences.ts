import { computed, inject, type Ref } from 'vue'
import { useStoredRecord } from '../../browser/useStoredRecord'
import { renderingHostKey } from '../../ui/host'
import type { Theme } from '../../ui/look'
import { storedPreferencesSchema, type Preferences } from './preferences'
import { PREFERENCES_KEY, PREFERENCES_VERSION } from './preferencesKey'

export interface PlayerPreferences {
  current: Readonly<Ref<Preferences>>
  /** For the root, where the stylesheet reads them. */
  attributes: Readonly<Ref<Record<string, string | undefined>>>
  choose(change: Partial<Preferences>): void
}

/**
 * Gives the server's HTML the `attributes` that the stored settings will give it once it is mounted. This function is
 * sent as text, so it may use nothing from outside.
 */
function applyStored(games: NodeListOf<HTMLElement>, key: string, version: number): void {
  try {
    const stored = JSON.parse(localStorage.getItem(key)!)
    for (const name of ['theme', 'colours', 'labels', 'coordinates']) {
      const choice = stored[name]
      if (stored.version !== version || choice === undefined) continue
      for (const game of games) game.dataset[name] = choice === true ? 'on' : choice || 'off'
    }
  } catch {
    // Nothing is stored, or storage is refused.
  }
}

function onOrOff(isOn?: boolean): string | undefined {
  return isOn === undefined ? undefined : isOn ? 'on' : 'off'
}

/** The player's settings, which hold for every game on the site and win over the host's `defaults`. */
export function usePreferences(
  defaults: () => Pick<Preferences, 'theme' | 'sound' | 'coordinates'>,
  onTheme: (theme: Theme) => void,
): PlayerPreferences {
  inject(renderingHostKey, null)?.runBeforePaint(
    `(${applyStored})(document.querySelectorAll('.wordify[data-colours]'), '${PREFERENCES_KEY}', ${PREFERENCES_VERSION})`,
  )
  const stored = useStoredRecord(() => PREFERENCES_KEY, storedPreferencesSchema)
  const current = computed((): Preferences => ({
    colours: 'green',
    labels: true,
    keepSorted: false,
    autoZoom: false,
    ...defaults(),
    ...stored.record.value,
  }))

  return {
    current,
    attributes: computed(() => ({
      'data-theme': current.value.theme,
      'data-colours': current.value.colours,
      'data-labels': onOrOff(current.value.labels),
      // With no choice made, the layout decides.
      'data-coordinates': onOrOff(stored.record.value?.coordinates),
    })),
    choose(change) {
      stored.update((record) => ({ ...record, ...change, version: PREFERENCES_VERSION }))
      if (change.theme) onTheme(change.theme)
    },
  }
}
