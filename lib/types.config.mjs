import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { dts } from 'rollup-plugin-dts'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

// Node and TypeScript read every .js and .d.ts file of this package as an ES module, the UMD included. So `require`
// is given twins of the UMD and the declarations, under names that say CommonJS.
const umdTwin = {
  name: 'umd-twin',
  buildEnd() {
    this.emitFile({ type: 'asset', fileName: 'wordify.umd.cjs', source: readFileSync(here('../dist/wordify.umd.js')) })
  },
}

export default {
  input: here('index.ts'),
  output: ['wordify.d.ts', 'wordify.d.cts'].map((name) => ({ file: here(`../dist/${name}`) })),
  plugins: [dts({ tsconfig: here('tsconfig.json') }), umdTwin],
}
