import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'

const NEW_GAME = { language: 'en', seats: ['human', 'bot'] }

it('refuses games past the limit, and says when to try again', async () => {
  const server = await startServer({ WORDIFY_GAMES_PER_MINUTE: '2' })
  onTestFinished(server.dispose)
  const responses = [await server.post(NEW_GAME), await server.post(NEW_GAME), await server.post(NEW_GAME)]
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 429])
  expect(Number(responses[2].headers.get('retry-after'))).toBeGreaterThan(0)
  expect((await responses[2].json()).message).toContain('the limit is 2 a minute')
})

it('reports storage that it cannot write to, and will not start with a bad setting', async () => {
  const server = await startServer()
  onTestFinished(server.dispose)
  const notAFolder = join(server.dataDir, 'file')
  writeFileSync(notAFolder, '')
  await server.kill()
  await server.start({ WORDIFY_DATA_DIR: notAFolder })
  expect((await server.post(NEW_GAME)).status).toBe(503)
  const opened = await fetch(`${server.origin}/games/${'0'.repeat(20)}`)
  expect([opened.status, await opened.text()]).toEqual([503, expect.stringContaining('data folder is not a folder')])
  expect(await server.health()).toMatchObject({ status: 'failing', storage: 'not writable' })

  await server.kill()
  await expect(server.start({ WORDIFY_IDLE_MS: 'soon' })).rejects.toThrow('WORDIFY_IDLE_MS must be a whole number')
})

it("plays with a club's own list, names it and serves it, and will not start with a bad one", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wordify-list-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'Our club.txt')
  writeFileSync(file, '\uFEFFzzzq a made-up word\r\nCat\r\n')
  const server = await startServer({ WORDIFY_WORDS_EN: file })
  onTestFinished(server.dispose)

  const { id, seats } = await server.createGame()
  const player = await SocketPlayer.connect(seats[0].websocketUrl)
  for (const word of ['zzzq', 'dog']) await player.request('askDefinition', { word })
  await player.until(() => player.payloadsOf('wordDefinitions').length === 2)
  expect(player.payloadsOf('wordDefinitions').map(({ playable }) => playable)).toEqual([true, false])
  const { wordList, wordsUrl } = await (await fetch(`${server.origin}/api/games/${id}`)).json()
  expect(wordList).toBe('Our club')
  expect(await (await fetch(server.origin + wordsUrl)).text()).toMatch(/^zzzq/)

  await server.kill()
  await server.start({ WORDIFY_WORDS_EN: join(folder, 'missing.txt') }).catch(() => {})
  await vi.waitFor(() => expect(server.output.join()).toContain('WORDIFY_WORDS_EN is not a usable list'), 10_000)
})

it('plays on, and stops when asked, once nothing reads its log', async () => {
  const server = await startServer()
  onTestFinished(server.dispose)
  server.closeOutput()
  const player = await SocketPlayer.connect((await server.createGame()).seats[0].websocketUrl)
  await player.pass()
  expect(await server.stop()).toBe(0)
})
