// Where the bundle's bytes go: how much smaller it gzips without each package's code, and each of our folders'.
import { gzipSync } from 'node:zlib'
import { minify } from 'terser'
import { build, mergeConfig } from 'vite'
import { ENTRIES } from '../../lib/entries'
import { libraryConfig } from '../../lib/shared/vite'

const config = libraryConfig({ ...ENTRIES.bundle.libraries[0], isReadable: true })
const [{ output }] = await build(mergeConfig(config, { build: { write: false } }))

function ownerOf(id) {
  const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1]
  if (!name) return `ours: ${/(?:layers\/wordify\/|\/(?=core\/))((features\/)?[\w-]+)/.exec(id)?.[1] ?? 'lib'}`
  return /prime/.test(name) ? 'primevue' : name.replace(/^@vue\/.*/, 'vue').replace(/^@vueuse\/.*/, '@vueuse/core')
}

// Nothing may be dropped as unused, or one part's absence would count against the others.
const OPTIONS = { compress: false, mangle: { toplevel: true }, nameCache: {} }
const modules = []
for (const [id, { code }] of Object.entries(output[0].modules)) {
  modules.push({ owner: ownerOf(id), code: (await minify(code ?? '', OPTIONS)).code })
}
const gzippedSize = (chosen) => gzipSync(chosen.map(({ code }) => code).join(''), { level: 9 }).length

const whole = gzippedSize(modules)
const rows = []
for (const owner of new Set(modules.map((module) => module.owner))) {
  rows.push({ part: owner, bytes: whole - gzippedSize(modules.filter((module) => module.owner !== owner)) })
}
console.table(rows.sort((a, b) => b.bytes - a.bytes))
