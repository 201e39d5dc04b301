// `npm run build` makes all of dist/ afresh. `npm run build -- core viewer` builds only those entries, and `types`
// stands for the declarations of them all.
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from './shared/entry'
import { DIST, LIB } from './shared/vite'

const entries = new Map<string, Entry>()
for (const name of readdirSync(LIB)) {
  if (existsSync(join(LIB, name, 'build.ts'))) entries.set(name, (await import(`./${name}/build.ts`)).default)
}

async function buildTypes(): Promise<void> {
  // Loading the compiler takes a second, which one entry alone need not pay.
  const { buildDeclarations } = await import('./shared/declarations')
  const sources = [...entries].flatMap(([name, { types }]) => (types ? [[types, join(LIB, name, 'index.ts')]] : []))
  await buildDeclarations(Object.fromEntries(sources))
}

const steps = new Map<string, Entry>([...entries, ['types', { build: buildTypes }]])
const wanted = process.argv.slice(2)

const unknown = wanted.find((name) => !steps.has(name))
if (unknown) throw new Error(`There is no entry "${unknown}". There are: ${[...steps.keys()].join(', ')}.`)

if (!wanted.length) rmSync(DIST, { recursive: true, force: true })
for (const [name, step] of steps) {
  if (wanted.length && !wanted.includes(name)) continue
  const start = performance.now()
  await step.build()
  console.log(`Built ${name} in ${((performance.now() - start) / 1000).toFixed(1)} s`)
}
