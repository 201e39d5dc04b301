import { useEventListener } from '@vueuse/core'
import * as v from 'valibot'
import { onMounted, watch } from 'vue'
import { checked } from '../../../../core/game/schema'

/** What a link leads to: a position, or a record with `move` turns on show. */
export type SharedPlace = { cgp: string } | { gcg: string; move: number }

/** Gives the address, whole or relative to the page, at which the host opens a place. */
export type LinkTo = (place: SharedPlace) => string | Promise<string>

/** `false` for no Share button, and `null` for a link to this page. */
export type LinkOption = LinkTo | false | null

const linkToSchema = v.nullish(v.union([v.function(), v.literal(false)]))

/** Throws an error that names the field. */
export function readLinkTo({ linkTo }: { linkTo?: LinkOption }): LinkOption {
  checked('options.linkTo', linkToSchema, linkTo)
  return linkTo ?? null
}

/** Tells a record from the others on its page, whatever its spacing. */
export function markOf(gcg: string): string {
  const hash = [...gcg.replace(/\s/g, '')].reduce((sum, char) => (sum * 31 + char.codePointAt(0)!) >>> 0, 0)
  return hash.toString(36)
}

/** This page, with `fields` as its fragment. */
export function linkToPage(fields: Record<string, string | number>): string {
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
  return new URL(`#${pairs.join('&')}`, location.href).href
}

export function defaultLinkTo(place: SharedPlace): string {
  return linkToPage('cgp' in place ? place : { game: markOf(place.gcg), move: place.move })
}

/** Calls `open` whenever the page's fragment is a link for `game`: a record's mark, or `null` for no record. */
export function useLinkedPlace(game: () => string | null, open: (fields: URLSearchParams) => void): void {
  function follow(): void {
    const fields = new URLSearchParams(location.hash.slice(1))
    if (fields.get('game') === game()) open(fields)
  }
  onMounted(follow)
  watch(game, follow, { flush: 'post' })
  useEventListener('hashchange', follow)
}

/** Opens the position in a default link. A host that gives `linkTo` opens its own links. */
export function useLinkedPosition(linkTo: () => LinkOption | undefined, open: (cgp: string) => void): void {
  useLinkedPlace(
    () => null,
    (fields) => fields.has('cgp') && (linkTo() ?? null) === null && open(fields.get('cgp')!),
  )
}
