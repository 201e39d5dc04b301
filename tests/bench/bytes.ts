// Where the bundle's bytes go: how much smaller it gzips without each package's code, and each of our folders'.
import { gzipSync } from 'node:zlib'
import { minify } from 'terser'
import { build } from 'vite'

const [{ output }] = await build({
  configFile: 'lib/vite.config.ts',
  logLevel: 'error',
  build: { write: false, minify: false },
})

function ownerOf(id) {
  const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1]
  if (!name) return `ours: ${/layers\/wordify\/(\w+)/.exec(id)?.[1] ?? 'lib'}`
  return /prime/.test(name) ? 'primevue' : name.replace(/^@vue\/.*/, 'vue').replace(/^@vueuse\/.*/, '@vueuse/core')
}

const modules = Object.entries(output[0].modules).map(([id, { code }]) => ({ owner: ownerOf(id), code: code ?? '' }))

async function gzippedSize(chosen) {
  const source = chosen.map(({ code }) => code).join('\n')
  // Nothing may be dropped as unused, or one part's absence would count against the others.
  const { code } = await minify(source, { compress: { unused: false }, mangle: { toplevel: true } })
  return gzipSync(code, { level: 9 }).length
}

const whole = await gzippedSize(modules)
const rows = []
for (const owner of new Set(modules.map((module) => module.owner))) {
  rows.push({ part: owner, bytes: whole - (await gzippedSize(modules.filter((module) => module.owner !== owner))) })
}
console.table(rows.sort((a, b) => b.bytes - a.bytes))
