import { createHash } from 'node:crypto'
import { deflateSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { gamesOfHash, hashOfGames } from '../../../utils/gamesLink'
import { mergeGames } from '../../../utils/mergeGames'

const hex = (seed, length) => createHash('sha256').update(seed).digest('hex').slice(0, length)
const game = (number, more = {}) => ({
  id: hex(`id ${number}`, 20),
  language: 'en',
  seats: ['human', 'human'],
  tokens: [hex(`token ${number}`, 32), null],
  seat: 0,
  openedAt: 1_772_359_718_000 + number * 86_400_123,
  ...more,
})
const read = (hash) => gamesOfHash(hash, (entry) => typeof entry?.id === 'string')
const hashOfText = (text) => `#v1.${deflateSync(text).toString('base64url')}`

describe('a link to games', () => {
  const games = [game(1, { invitation: hex('invitation', 32), hasEnded: true }), game(2, { language: 'fr' })]

  it('gives them back whole, even with a full stop after it', async () => {
    expect(await read(`${await hashOfGames(games)}.`)).toEqual(games)
  })

  it('opens from version 1', async () => {
    expect(
      await read(
        '#v1.eJwVyjEOhDAMAMG_bO2GgsbdvQNRGGLB6YKDlKRC_P2UdmeXh29CsQ0hWxzdDkfxilDdWkUXttIQzn5ZsAqt_DwGRM9Z2NOIY0Ynodwenj4Nnd_1D6cLHiA',
      ),
    ).toEqual([{ id: 'ab', language: 'es', seats: ['bot', 'human'], tokens: [null, 'cd'], seat: 1, openedAt: 5 }])
  })

  it('takes under 70 characters a game', async () => {
    expect((await hashOfGames(Array.from({ length: 20 }, (_, number) => game(number)))).length).toBeLessThan(20 * 70)
  })

  it('is refused wherever it is cut, or when a character is changed', async () => {
    const hash = await hashOfGames(games)
    const cuts = Array.from(hash, (_, length) => hash.slice(0, length))
    const changed = hash.slice(0, 90) + (hash[90] === 'A' ? 'B' : 'A') + hash.slice(91)
    expect(new Set(await Promise.all([...cuts, changed].map(read)))).toEqual(new Set(['damaged']))
  })

  it('is refused if it holds something else, too much, or a later version', async () => {
    const others = ['{}', '[null]', `[${' '.repeat(9_000_000)}]`].map(hashOfText)
    expect(await Promise.all([...others, '#v2.abc'].map(read))).toEqual(['damaged', 'damaged', 'damaged', 'newer'])
  })
})

describe('merging', () => {
  it('keeps the games of both, newest first, and changes nothing the second time', () => {
    const brought = [game(4), game(2), game(1)]
    const merged = mergeGames([game(3), game(1)], brought)
    expect(merged).toEqual([4, 3, 2, 1].map((number) => game(number)))
    expect(mergeGames(merged, brought)).toEqual(merged)
  })

  it('seats a watcher, and never unseats a player', () => {
    const watched = game(1, { seat: null, tokens: [null, null], invitation: undefined })
    const played = game(1, { invitation: 'abc' })
    expect([mergeGames([watched], [played]), mergeGames([played], [watched])]).toEqual([[played], [played]])
    expect(mergeGames([played], [game(1, { seat: 1, tokens: ['other', 'second'] })])).toEqual([
      { ...played, tokens: [played.tokens[0], 'second'] },
    ])
  })
})
