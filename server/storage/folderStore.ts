import { mkdir, open, readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import pLimit from 'p-limit'
import type { FolderLock } from './folderLock'
import type { Store } from './store'

/** For reading, and as many again for writing. Sockets draw on the same allowance of open files. */
const OPEN_FILES = 16

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code
}

/** A new name survives a power cut only once its folder is synced. Windows neither needs nor allows it. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return
  const folder = await open(path, 'r')
  await folder.sync().finally(() => folder.close())
}

async function createFile(path: string, text: string): Promise<boolean> {
  const folder = dirname(path)
  if (await mkdir(folder, { recursive: true })) await syncFolder(dirname(folder))
  const file = await open(path, 'wx').catch((error: unknown) => {
    if (!hasCode(error, 'EEXIST')) throw error
  })
  if (!file) return false
  try {
    await file
      .writeFile(text)
      .then(() => file.sync())
      .finally(() => file.close())
    await syncFolder(folder)
  } catch (error) {
    // Its sender is told that it failed, so it must not come back after a restart.
    await rm(path, { force: true })
    throw error
  }
  return true
}

async function readIfThere(path: string): Promise<string | null> {
  try {
    return await readFile(path, 'utf8')
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return null
    throw error
  }
}

/** A file for each item, laid out as unstorage's file drivers do. Those neither sync nor refuse to write over a file. */
export function openFolderStore(base: string, lock: FolderLock): Store {
  // Apart, so that a move never queues behind the loading of other games.
  const [reading, writing] = [pLimit(OPEN_FILES), pLimit(OPEN_FILES)]
  return {
    read: (key) => lock.whenHeld().then(() => reading(readIfThere, join(base, key))),
    add: (key, text) => lock.whenHeld().then(() => writing(createFile, join(base, key), text)),
    remove: (key) => lock.whenHeld().then(() => rm(join(base, key), { force: true })),
    close: lock.release,
  }
}
