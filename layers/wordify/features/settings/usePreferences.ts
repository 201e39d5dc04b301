import { computed, type Ref } from 'vue'
import { useStoredRecord } from '../../browser/useStoredRecord'
import { PREFERENCES_VERSION, storedPreferencesSchema, type Preferences } from './preferences'

export interface PlayerPreferences {
  current: Readonly<Ref<Preferences>>
  /** For the root, where the stylesheet reads them. */
  attributes: Readonly<Ref<Record<string, string | undefined>>>
  choose(change: Partial<Preferences>): void
}

function onOrOff(isOn?: boolean): string | undefined {
  return isOn === undefined ? undefined : isOn ? 'on' : 'off'
}

/** The player's settings, which hold for every game on the site and win over the host's `defaults`. */
export function usePreferences(
  defaults: () => Pick<Preferences, 'theme' | 'sound' | 'coordinates'>,
): PlayerPreferences {
  const stored = useStoredRecord(() => 'wordify_settings', storedPreferencesSchema)
  const current = computed((): Preferences => ({
    colours: 'green',
    labels: true,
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
    choose: (change) => stored.update((record) => ({ ...record, ...change, version: PREFERENCES_VERSION })),
  }
}
