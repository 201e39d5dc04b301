import { defineNitroPlugin, useStorage } from 'nitropack/runtime'
import fileDriver from 'unstorage/drivers/fs-lite'
import { settings, STORAGE_MOUNT } from '../host/services'

// `nitro.storage` is fixed at build time, so the default is mounted here, where the environment can choose its folder.
export default defineNitroPlugin(() => {
  const storage = useStorage()
  const isConfigured = storage.getMount(STORAGE_MOUNT).base !== ''
  if (!isConfigured) storage.mount(STORAGE_MOUNT, fileDriver({ base: settings.dataDir }))
})
