import { defineNitroPlugin } from 'nitropack/runtime'
import { games, store } from '../host/services'

export default defineNitroPlugin(({ hooks }) => {
  // Take the data folder now, so that a problem with it is logged before anyone plays.
  store()
  games.start()

  // Nitro destroys every socket before its `close` hook, so players must be told ahead of its own listener.
  for (const signal of ['SIGTERM', 'SIGINT'] as const) process.prependOnceListener(signal, () => void games.close())

  hooks.hook('close', async () => {
    await games.close()
    await store().close()
  })
})
