import { defineNitroPlugin } from 'nitropack/runtime'

// Whatever reads the log may go away. Nitro would log the failed write, fail again, and do nothing else from then on.
export default defineNitroPlugin(() => {
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {})
})
