import * as v from 'valibot'
import type { Component } from 'vue'
import { addressSchema, list, nameSchema, orElse, type Schema } from '../../../../core/game/schema'

/** One of the host's own items in the menu. It has either an `href` or an `onClick`. */
export interface HostAction {
  label: string
  /** A character or two, such as an emoji, an image's address, or a Vue component. */
  icon?: string | Component | null
  href?: string | null
  onClick?: (() => unknown) | null
}

const MAX_ACTIONS = 8

const actionSchema = v.pipe(
  v.object({
    label: v.pipe(nameSchema, v.nonEmpty('must not be empty')),
    icon: orElse(v.union([v.pipe(v.string(), v.trim()), v.custom<Component>((icon) => Object(icon) === icon)]), null),
    href: addressSchema,
    onClick: orElse(v.function(), null),
  }),
  v.check(({ href, onClick }) => !href !== !onClick, 'needs either an href or an onClick'),
)

export const actionsSchema: Schema<HostAction[]> = orElse(list(actionSchema, MAX_ACTIONS), [])
