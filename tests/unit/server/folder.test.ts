import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createStorage } from 'unstorage'
import fileDriver from 'unstorage/drivers/fs-lite'
import memoryDriver from 'unstorage/drivers/memory'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { openDriverStore } from '../../../server/storage/driverStore'
import { LOCK_NAME } from '../../../server/storage/folderLock'
import { openStore } from '../../../server/storage/openStore'
import { gamesOn } from '../../fixtures/hostedGames'

let folder
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'wordify-store-'))
  return () => rmSync(folder, { recursive: true })
})

function storeIn(dataDir, { storage = createStorage(), ...lockOptions } = {}) {
  const store = openStore(storage, dataDir, { logger: () => {}, onLost: () => {}, ...lockOptions })
  onTestFinished(store.close)
  return store
}

async function spyOnSync() {
  const handle = await open(folder)
  await handle.close()
  const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync')
  onTestFinished(() => sync.mockRestore())
  return sync
}

it('never writes over an item', async () => {
  const store = storeIn(folder)
  expect(await Promise.all(['one', 'two'].map((text) => store.add('game/0', text)))).toContain(false)
  const kept = await store.read('game/0')
  expect([await store.add('game/0', 'three'), await store.read('game/0')]).toEqual([false, kept])
})

it('syncs an item and its folder before it resolves, and keeps nothing that it could not sync', async () => {
  const store = storeIn(folder)
  await store.add('game/0', 'first')
  const sync = await spyOnSync()
  await store.add('game/1', 'second')
  expect(sync.mock.settledResults.map(({ type }) => type)).toEqual(['fulfilled', 'fulfilled'])

  sync.mockRejectedValueOnce(new Error('EIO'))
  await expect(store.add('game/2', 'third')).rejects.toThrow('EIO')
  expect(await store.read('game/2')).toBeNull()
})

it('refuses while another server has the folder, and takes over when it leaves', async () => {
  const first = storeIn(folder)
  await first.add('game/0', 'first')
  const logger = vi.fn()
  const second = storeIn(folder, { logger, maxWaitMs: 0 })
  await expect(second.add('game/1', 'second')).rejects.toThrow('Another server is using the data folder. Try again.')
  expect(logger).toHaveBeenCalledWith('warn', 'waiting for another server to leave the data folder')

  await first.close()
  await expect(first.add('game/1', 'late')).rejects.toThrow('The server is stopping.')
  await vi.waitFor(async () => expect(await second.read('game/0')).toBe('first'), 10_000)
})

it("takes over a dead server's lock, and says when its own is taken", async () => {
  const lock = join(folder, LOCK_NAME)
  mkdirSync(lock)
  utimesSync(lock, 0, 0)
  const onLost = vi.fn()
  expect(await storeIn(folder, { onLost }).add('game/0', 'first')).toBe(true)
  utimesSync(lock, 1, 1)
  await vi.waitFor(() => expect(onLost).toHaveBeenCalled(), 10_000)
})

it('gives a clear error, on any driver, when the data folder is a file', async () => {
  const file = join(folder, 'file')
  writeFileSync(file, '')
  for (const [store, message] of [
    [storeIn(file), "The server's data folder is not a folder that it can write to."],
    [
      openDriverStore(createStorage({ driver: fileDriver({ base: file }) })),
      'The game could not be loaded. Try again.',
    ],
  ]) {
    const { games, logged } = gamesOn(store)
    await expect(games.open('a'.repeat(20), null)).rejects.toMatchObject({ status: 503, message })
    expect(logged).toMatchObject([{ level: 'error', error: expect.stringMatching(/EEXIST|ENOTDIR/) }])
  }
})

it('uses the driver that is mounted as "games", under the keys of version 1', async () => {
  for (const driver of [memoryDriver(), fileDriver({ base: folder })]) {
    const storage = createStorage().mount('games', driver)
    await storage.setItem('games:old:000000.json', { version: 1 })
    const store = storeIn(join(folder, 'unused'), { storage })
    await store.add('old/000001.json', '{"version":1}')
    expect(await store.read('old/000000.json')).toBe('{"version":1}')
    expect(await storage.getItem('games:old:000001.json')).toEqual({ version: 1 })
  }
  expect(readFileSync(join(folder, 'old/000001.json'), 'utf8')).toBe('{"version":1}')
})
