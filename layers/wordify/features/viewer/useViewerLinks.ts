import { computed, type ComputedRef } from 'vue'
import { linkToPage, markOf, useLinkedPlace, type LinkOption, type LinkTo } from '../share/links'

interface LinkedViewer {
  shown(): number
  /** `cgp` is a position that was explored from that move. */
  open(move: string | null, cgp: string | null): void
}

/** The host's way to make links, or else links to this page, which only the viewer of the same record follows. */
export function useViewerLinks(
  options: { gcg: string; linkTo: LinkOption },
  viewer: LinkedViewer,
): ComputedRef<LinkTo | false> {
  const game = computed(() => markOf(options.gcg))
  useLinkedPlace(
    () => game.value,
    (fields) => viewer.open(fields.get('move'), fields.get('cgp')),
  )
  const toThisPage: LinkTo = (place) =>
    linkToPage({ game: game.value, move: viewer.shown(), ...('cgp' in place && place) })
  return computed(() => options.linkTo ?? toThisPage)
}
