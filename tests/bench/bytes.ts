// Where the bundle's bytes go: how much smaller it gzips without each package's code, and each of our folders'.
import { gzipSync } from 'node:zlib'
import { minify } from 'terser'
import { build } from 'vite'
import { leanPrimeVue } from '../../layers/wordify/build/leanPrimeVue'
import { prunedLibraries } from '../../lib/shared/pruning/prune'
import { shortNames } from '../../lib/shared/shortNames'
import { buildView } from '../../lib/shared/vite'

let chunk
await buildView('bundle/index.ts', 'bytes', {
  plugins: [
    prunedLibraries(),
    shortNames(),
    { name: 'keep', generateBundle: (_, files) => void (chunk = files['bytes.js']) },
  ],
  build: { write: false, minify: false },
})

function ownerOf(id) {
  const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1]
  if (!name) return `ours: ${/layers\/wordify\/((features\/)?[\w-]+)/.exec(id)?.[1] ?? 'lib'}`
  return /prime/.test(name) ? 'primevue' : name.replace(/^@vue\/.*/, 'vue').replace(/^@vueuse\/.*/, '@vueuse/core')
}

// Nothing may be dropped as unused, or one part's absence would count against the others.
const OPTIONS = { compress: false, mangle: { toplevel: true }, nameCache: {} }
const modules = []
for (const [id, { code }] of Object.entries(chunk.modules)) {
  modules.push({ owner: ownerOf(id), code: (await minify(code ?? '', OPTIONS)).code })
}
const gzippedSize = (chosen) => gzipSync(chosen.map(({ code }) => code).join(''), { level: 9 }).length

const whole = gzippedSize(modules)
const rows = []
for (const owner of new Set(modules.map((module) => module.owner))) {
  rows.push({ part: owner, bytes: whole - gzippedSize(modules.filter((module) => module.owner !== owner)) })
}
console.table(rows.sort((a, b) => b.bytes - a.bytes))

/** What PrimeVue adds to an app that has Vue already, as a Nuxt host does. */
async function costToHost(plugins) {
  const source = ['button', 'inputtext', 'textarea'].map(
    (name) => `export { default as ${name} } from 'primevue/${name}'`,
  )
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) => (id === 'entry' ? source.join('\n') : null),
  }
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [entry, ...plugins],
    build: { write: false, rollupOptions: { input: 'entry', external: ['vue'], preserveEntrySignatures: 'strict' } },
  })
  return gzipSync(output[0].code, { level: 9 }).length
}

console.table({
  'PrimeVue in a Nuxt host': await costToHost([leanPrimeVue('')]),
  'with its real internals': await costToHost([]),
})
