import * as v from 'valibot'
import { THEMES, type Theme } from '../../ui/look'
import { PREFERENCES_VERSION } from './preferencesKey'

export const BOARD_COLOURS = ['green', 'blue', 'sand', 'colourBlind'] as const
export const SWITCHES = ['labels', 'coordinates', 'sound', 'keepSorted', 'autoZoom'] as const

export interface Preferences extends Record<(typeof SWITCHES)[number], boolean> {
  theme: Theme
  colours: (typeof BOARD_COLOURS)[number]
}

const choice = v.optional(v.boolean())

/** Only what the player has chosen is stored, so the rest still follows the host. */
export const storedPreferencesSchema = v.object({
  version: v.literal(PREFERENCES_VERSION),
  theme: v.optional(v.picklist(THEMES)),
  colours: v.optional(v.picklist(BOARD_COLOURS)),
  labels: choice,
  coordinates: choice,
  sound: choice,
  keepSorted: choice,
  autoZoom: choice,
})
