import type { LocationQuery } from 'vue-router'

/** An id, a token or an invitation, without the punctuation of the sentence that its link was sent in. */
export function bareKey(text: unknown): string {
  return /[\p{L}\p{N}]+/u.exec(String(text ?? ''))?.[0] ?? ''
}

/** A link's token or invitation. It is empty, and not absent, if the link was cut inside its name. */
export function keyIn(query: LocationQuery, name: 'token' | 'invitation'): string | undefined {
  if (name in query) return bareKey(query[name])
  const isCut = Object.keys(query).some((key) => !query[key] && bareKey(key) && name.startsWith(bareKey(key)))
  return isCut ? '' : undefined
}
