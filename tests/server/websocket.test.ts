import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { OUTPUT_DIR, startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'

// A copy, so that nothing can be found in the project's node_modules.
const copy = mkdtempSync(join(tmpdir(), 'wordify-output-'))
let server
beforeAll(async () => {
  cpSync(OUTPUT_DIR, copy, { recursive: true, verbatimSymlinks: true })
  server = await startServer({ WORDIFY_COMPUTER_PAUSE_MS: '0' }, { outputDir: copy })
}, 60_000)
afterAll(async () => {
  await server.dispose()
  rmSync(copy, { recursive: true })
})

async function sitDown(...game) {
  return SocketPlayer.connect((await server.createGame(...game)).seats.find(Boolean).websocketUrl)
}

describe('the built server, away from the project', () => {
  it.each(['en', 'es', 'fr'])('plays a whole game in %s with two computers', async (language) => {
    const player = await sitDown(['bot', 'human', 'bot'], language)
    await player.playToTheEnd(language)
    for (const { score } of player.moves.at(-1).payload.summary.players) expect(score).toBeGreaterThan(0)
  })

  it('defines English words, and finds no Spanish ones', async () => {
    for (const [language, definitions] of [
      ['en', expect.arrayContaining([expect.objectContaining({ definition: expect.stringContaining('rodents') })])],
      ['es', []],
    ]) {
      const player = await sitDown(['human', 'human'], language)
      await player.request('askDefinition', { word: 'Mice' })
      await player.until(() => player.payloadsOf('wordDefinitions').length > 0)
      expect(player.payloadsOf('wordDefinitions')).toMatchObject([{ word: 'Mice', definitions }])
    }
  })
})

describe('a websocket', () => {
  it('is sent what it missed before a request made at once is answered', async () => {
    const { seats } = await server.createGame()
    const first = await SocketPlayer.connect(seats[0].websocketUrl)
    for (const message of ['one', 'two']) await first.request('say', { message })
    for (const word of ['tile', 'rack']) await first.request('askDefinition', { word })

    const second = new SocketPlayer(
      `${seats[1].websocketUrl}&chatMessagesSinceMessageNumber=1&definitionsSinceMessageNumber=1`,
    )
    await once(second.socket, 'open')
    await second.request('potentialScore', [])
    expect(second.frames).toMatchObject([
      { command: 'initialNotifications' },
      { command: 'initialise' },
      { command: 'wordDefinitions', payload: { word: 'rack' } },
      { command: 'playerChat', payload: { message: 'two' } },
      { command: 'playerConnect' },
      { command: 'potentialScore' },
    ])
  })

  it('has a long queue of the longest messages accepted, in order', async () => {
    const player = await sitDown()
    const messages = Array.from({ length: 100 }, (_, index) => String(index).padStart(2, '0') + '😀'.repeat(1998))
    await Promise.all(messages.map((message) => player.request('say', { message })))
    await player.request('potentialScore', [])
    expect(player.payloadsOf('playerChat').map(({ message }) => message)).toEqual(messages)
  })

  it('gets an error and is closed for an unknown game or a wrong token', async () => {
    const { id, seats } = await server.createGame()
    for (const [url, error] of [
      [seats[0].websocketUrl.replace(id, '0'.repeat(20)), 'There is no such game.'],
      [`${seats[0].websocketUrl}0`, 'That link is not for a seat in this game.'],
    ]) {
      const stranger = new SocketPlayer(url)
      await stranger.until(() => stranger.closeCode)
      expect([stranger.frames, stranger.closeCode]).toEqual([[{ command: 'error', payload: { error } }], 1008])
    }
  })

  it('gets errors for bad frames, is closed for a huge one, and harms no other game', async () => {
    const [player, bystander] = await Promise.all([sitDown(), sitDown()])
    expect((await player.sendText(Buffer.from([0xff, 0, 1]))).payload.error).toMatch(/^Bad frame/)
    expect((await player.sendText('x'.repeat(70_000))).payload.error).toBe('Frame too large: the limit is 65536 bytes.')
    expect((await player.request('passMove')).command).toBe('passMoveSuccess')
    await expect(player.sendText('x'.repeat(5_000_000))).rejects.toThrow('code 1009')
    expect((await bystander.request('passMove')).command).toBe('passMoveSuccess')
  })
})
