// A button with text is PrimeVue's, unstyled. That is costly to create, so those that come in rows are native: icons,
// tiles, and a list's moves.
import Button from 'primevue/button'
import { h, type Component, type FunctionalComponent, type VNode } from 'vue'
import type { Tile } from '../../../core/game/types'
import { tileAttributes, tileContent } from './TileFace'

function button(attributes: Record<string, unknown>, content: (() => unknown) | undefined): VNode {
  return h(Button, { unstyled: true, ...attributes }, { default: content })
}

/** A button with no look of its own. */
export const PlainButton: FunctionalComponent = (_, { attrs, slots }) => button(attrs, slots.default)
PlainButton.inheritAttrs = false

export const TextButton: FunctionalComponent<{ isPrimary?: boolean }> = ({ isPrimary }, { slots }) =>
  button({ class: ['wf-button', isPrimary && 'wf-button-primary'] }, slots.default)
TextButton.props = { isPrimary: Boolean }

export const LinkButton: FunctionalComponent = (_, { slots }) =>
  button({ class: 'wf-flex-none wf-p-1 wf-font-semibold wf-text-accent wf-underline' }, slots.default)
LinkButton.props = []

export const IconButton: FunctionalComponent<{ icon: Component; label: string }> = ({ icon, label }) =>
  h('button', { type: 'button', class: 'wf-icon-button', 'aria-label': label }, h(icon))
IconButton.props = ['icon', 'label']

export const TileButton: FunctionalComponent<{ tile: Tile }> = ({ tile }) =>
  h('button', { type: 'button', ...tileAttributes(tile, true) }, tileContent(tile))
TileButton.props = ['tile']
