import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

/** The thread's code as one script, at build time. Nitro builds a single entry, and loading that starts a server. */
export async function bundleWorker(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('./worker.ts', import.meta.url))],
    bundle: true,
    platform: 'node',
    target: 'node20',
    tsconfigRaw: {},
    write: false,
  })
  return outputFiles[0]!.text
}
