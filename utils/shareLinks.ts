const POSITION = '#cgp='

/** A position goes in the fragment, which no server sees. The router takes and gives it unescaped. */
export function hashOfPosition(cgp: string): string {
  return POSITION + cgp
}

export function positionOfHash(hash: string): string | undefined {
  return hash.startsWith(POSITION) ? hash.slice(POSITION.length) : undefined
}

/** The view's `linkTo`: a position opens on the study board, and a move in its record. */
export async function linkToPlace(place: { cgp: string } | { gcg: string; move: number }): Promise<string> {
  if ('cgp' in place) return `${location.origin}/study${hashOfPosition(encodeURIComponent(place.cgp))}`
  // A game's page has this function too, and must not download the records' reader for it.
  const { hashOfRecord } = await import('./recordLink')
  return `${location.origin}/record?move=${place.move}${hashOfRecord(place.gcg)}`
}
