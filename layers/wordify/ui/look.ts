import * as v from 'valibot'
import { checked, keyword, orElse } from '../../../core/game/schema'
import { localeOf, type Messages } from '../locales/texts'
import type { TextChoices } from './useTexts'

export const THEMES = ['auto', 'light', 'dark'] as const

export type Theme = (typeof THEMES)[number]

/** The options that a game, the viewer and the small board share. */
export interface LookOptions {
  /** A language tag. There are texts for `en`, `es` and `fr`. The page's `lang` by default. */
  locale?: string | null
  /** Replacements for single texts. */
  messages?: Messages | null
  /** `auto` follows the device. */
  theme?: Theme | null
}

export const LOOK_KINDS = { locale: 'value', messages: 'value', theme: 'value' } as const

export interface Look extends TextChoices {
  theme: Theme
}

const lookSchema = v.object({
  locale: orElse(v.string(), ''),
  messages: orElse(v.record(v.string(), v.nullish(v.union([v.string(), v.looseObject({ other: v.string() })]))), {}),
  theme: orElse(keyword(THEMES), 'auto'),
})

/** Throws an error that names the field. */
export function readLook(options: LookOptions): Look {
  const { locale, messages, theme } = checked('options', lookSchema, options)
  return { locale: locale.trim() ? localeOf(locale) : null, messages, theme }
}
