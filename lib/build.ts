// `npm run build` makes all of dist/ afresh. `npm run build -- core viewer` builds only those entries.
import { execSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { build } from 'vite'
import { ENTRIES, type BuildEntry } from './entries'
import { DIST, libraryConfig } from './shared/vite'

async function buildEntry({ prepare, libraries = [], finish }: BuildEntry): Promise<void> {
  await prepare?.()
  for (const library of libraries) await build(libraryConfig(library))
  await finish?.()
}

const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !Object.hasOwn(ENTRIES, name))
if (unknown) throw new Error(`There is no entry "${unknown}". There are: ${Object.keys(ENTRIES).join(', ')}.`)

const names = wanted.length ? wanted : Object.keys(ENTRIES)
const entries = names.map((name) => ENTRIES[name]!)

if (!wanted.length) rmSync(DIST, { recursive: true, force: true })
if (entries.some(({ hasView }) => hasView)) execSync('npm run build:css', { stdio: 'pipe' })
// Side by side, as the minifier works on threads of its own.
await Promise.all(entries.map(buildEntry))
console.log(`Built ${names.join(', ')} in ${(performance.now() / 1000).toFixed(1)} s`)
