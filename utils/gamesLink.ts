import type { RecentGame } from '../stores/recentGames'
import { base64urlOf, bytesOfBase64url } from './base64url'

// The fragment, which no server sees, is `#v1.<the games as JSON, deflated, as base64url>`. Deflate's checksum shows
// when a link was cut or changed. What follows, such as a sentence's full stop, is no part of the link.
const VERSION = 1
const FRAGMENT = /^#v(\d+)\.([\w-]*)/

/** More than a browser can store. */
const MAX_BYTES = 8_000_000

export type GamesLinkFault = 'damaged' | 'newer'

export async function hashOfGames(games: readonly RecentGame[]): Promise<string> {
  const deflated = new Blob([JSON.stringify(games)]).stream().pipeThrough(new CompressionStream('deflate'))
  return `#v${VERSION}.${base64urlOf(new Uint8Array(await new Response(deflated).arrayBuffer()))}`
}

/** All of a link's games, or why there are none. */
export async function gamesOfHash(
  hash: string,
  isGame: (entry: unknown) => entry is RecentGame,
): Promise<RecentGame[] | GamesLinkFault> {
  const [, version, encoded = ''] = FRAGMENT.exec(hash) ?? []
  if (Number(version) > VERSION) return 'newer'
  try {
    const inflated = new Blob([bytesOfBase64url(encoded)]).stream().pipeThrough(new DecompressionStream('deflate'))
    const games: unknown = await new Response(inflated.pipeThrough(failingPast(MAX_BYTES))).json()
    return Array.isArray(games) && games.every(isGame) ? games : 'damaged'
  } catch {
    return 'damaged'
  }
}

function failingPast(maxBytes: number): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length
      if (bytes > maxBytes) throw new RangeError(`More than ${maxBytes} bytes`)
      controller.enqueue(chunk)
    },
  })
}
