import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { startServer } from '../fixtures/builtServer'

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
