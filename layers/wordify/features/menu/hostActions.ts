import * as v from 'valibot'
import type { Component } from 'vue'
import { list, nameSchema, orElse, type Schema } from '../../../../core/game/schema'

/** One of the host's own items in the menu. It has either an `href` or an `onClick`. */
export interface HostAction {
  label: string
  /** A character or two, such as an emoji, an image's address, or a Vue component. */
  icon?: string | Component | null
  href?: string | null
  onClick?: (() => unknown) | null
}

const MAX_ACTIONS = 8

/** Read as a browser reads it, which skips tabs and line breaks even inside the scheme. */
function isSafeAddress(href: string): boolean {
  try {
    return !['javascript:', 'data:', 'vbscript:'].includes(new URL(href, 'https://localhost').protocol)
  } catch {
    return false
  }
}

const actionSchema = v.pipe(
  v.object({
    label: v.pipe(nameSchema, v.nonEmpty('must not be empty')),
    icon: orElse(v.union([v.pipe(v.string(), v.trim()), v.custom<Component>((icon) => Object(icon) === icon)]), null),
    href: orElse(
      v.pipe(v.string(), v.trim(), v.check(isSafeAddress, 'must be the address of a page, not a script')),
      null,
    ),
    onClick: orElse(v.function(), null),
  }),
  v.check(({ href, onClick }) => !href !== !onClick, 'needs either an href or an onClick'),
)

export const actionsSchema: Schema<HostAction[]> = orElse(list(actionSchema, MAX_ACTIONS), [])
