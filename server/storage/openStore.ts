import { prefixStorage, type Storage } from 'unstorage'
import { openDriverStore } from './driverStore'
import { lockFolder, type FolderLockOptions } from './folderLock'
import { openFolderStore } from './folderStore'
import type { Store } from './store'

const MOUNT = 'games'
const FILE_DRIVERS = ['fs', 'fs-lite']

/** The driver that is mounted as `games`, or else the data folder. Of a file driver, only the folder is used. */
export function openStore(storage: Storage, dataDir: string, lockOptions: FolderLockOptions): Store {
  const { base, driver } = storage.getMount(MOUNT)
  if (base !== '' && !FILE_DRIVERS.includes(driver.name ?? '')) return openDriverStore(prefixStorage(storage, MOUNT))
  const folder: string = base === '' ? dataDir : driver.options.base
  return openFolderStore(folder, lockFolder(folder, lockOptions))
}
