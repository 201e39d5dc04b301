// No part of a tag may hold "<", so a failed match stops at the next one and the whole takes linear time.
const TAG = /<\/?([a-z]+)(?![a-z])(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>/gi
const ENTITY = /&(?:#(\d+|x[\da-f]+)|([a-z]+));/gi
const MAX_CODE_POINT = 0x10ffff

/** The dictionary writes other characters as themselves, or by number. */
const NAMED = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', ndash: '–', mdash: '—', hellip: '…' }),
)

/** The character with this number, or the `escape` that named it if there is none. */
export function characterOf(code: number, escape: string): string {
  return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : escape
}

/** The words of some HTML, without its tags. The result is text, and must never be shown as HTML. */
export function plainText(html: string): string {
  return html
    .replace(TAG, (_, name: string) => (/^(br|p|div|dd|li)$/i.test(name) ? ' ' : ''))
    .replace(ENTITY, (entity, code: string | undefined, name: string) =>
      code ? characterOf(Number(`0${code}`), entity) : (NAMED.get(name) ?? entity),
    )
    .replace(/\s+/g, ' ')
    .trim()
}
