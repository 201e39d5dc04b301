import { badInput } from '../../../core/game/schema'

const ABSOLUTE_OR_PATH = /^(?:(?:wss?|https?):\/\/|\.{0,2}\/)/i

/** Safari has `URL.canParse` only from 17. */
function isUrl(text: string): boolean {
  try {
    return !!new URL(text, 'ws://localhost')
  } catch {
    return false
  }
}

/** A websocket's address or a page's, absolute or a path. Needs no page, so that the server can check it too. */
export function checkedUrl(url: unknown, field: string): string {
  const text = typeof url === 'string' ? url.trim() : url instanceof URL ? url.href : ''
  if (ABSOLUTE_OR_PATH.test(text) && isUrl(text)) return text
  throw badInput(field, `${JSON.stringify(url)} is not a ws, wss, http or https URL, or a path`)
}

/** The address to open: `url`'s own query is kept as written, and its fragment, which a websocket refuses, is not. */
export function socketAddress(url: string, query: Record<string, string>, base?: string): string {
  const address = new URL(url, base)
  address.protocol = address.protocol.replace('http', 'ws')
  address.hash = ''
  const own = address.search
    .slice(1)
    .split('&')
    .filter((pair) => !Object.hasOwn(query, pair.split('=')[0]!))
  address.search = [...own, String(new URLSearchParams(query))].filter(Boolean).join('&')
  return address.href
}
