import vue from '@vitejs/plugin-vue'
import { execSync } from 'node:child_process'
import { join } from 'node:path'
import { build, mergeConfig, type InlineConfig, type Plugin } from 'vite'
import { leanPrimeVue } from '../../layers/wordify/build/leanPrimeVue'
import { leanIcons, showByStyle, textsWithoutKeys, withoutComponentNames } from './shrinking'

export const LIB = join(import.meta.dirname, '..')
export const DIST = join(LIB, '../dist')

/** Has Chromium compile the whole script on another thread as it downloads, not piece by piece on the main one. */
export const EAGER_COMPILE = '//# allFunctionsCalledOnLoad'

const ANNOTATION = /([\w$]?)\/\* ?[@#]__(?:PURE|NO_SIDE_EFFECTS)__ ?\*\//g

/** Vite keeps these hints in a minified module, for a bundler. Such a module is loaded as it is. */
const withoutAnnotations: Plugin = {
  name: 'without-annotations',
  apply: (config) => config.build?.minify !== false,
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type === 'chunk') file.code = file.code.replace(ANNOTATION, (_, word) => (word ? `${word} ` : ''))
    }
  },
}

/** Builds `source`, a path from lib/, into one self-contained ES module, `dist/<name>.js`. */
export async function buildModule(source: string, name: string, overrides: InlineConfig = {}): Promise<void> {
  const shared: InlineConfig = {
    configFile: false,
    root: LIB,
    logLevel: 'warn',
    plugins: [withoutAnnotations],
    define: { 'process.env.NODE_ENV': '"production"' },
    // A page with no charset must still read the script right.
    esbuild: { charset: 'ascii' },
    build: {
      outDir: DIST,
      emptyOutDir: false,
      reportCompressedSize: false,
      license: { fileName: `licenses/${name}.md` },
      minify: 'terser',
      terserOptions: {
        ecma: 2020,
        compress: { unsafe_arrows: true, unsafe_methods: true, keep_fargs: false },
        format: { ascii_only: true, comments: false, preamble: EAGER_COMPILE },
      },
      lib: { entry: join(LIB, source), formats: ['es'], fileName: () => `${name}.js`, cssFileName: name },
    },
  }
  await build(mergeConfig(shared, overrides))
}

/** Every entry is styled by the one stylesheet, so only the bundle writes it. */
const withoutStylesheet: Plugin = {
  name: 'without-stylesheet',
  enforce: 'post',
  generateBundle(_, files) {
    for (const name of Object.keys(files)) if (name.endsWith('.css') && name !== 'wordify-ui.css') delete files[name]
  },
}

let hasCompiledCss = false

/** `buildModule` for an entry that holds components of the layer. */
export async function buildView(source: string, name: string, overrides: InlineConfig = {}): Promise<void> {
  if (!hasCompiledCss) execSync('npm run build:css', { stdio: 'pipe' })
  hasCompiledCss = true
  const view: InlineConfig = {
    plugins: [
      vue({
        features: { optionsAPI: false },
        template: { compilerOptions: { hoistStatic: false, directiveTransforms: { show: showByStyle } } },
      }),
      leanPrimeVue(join(LIB, '..')),
      leanIcons,
      textsWithoutKeys,
      withoutComponentNames,
      withoutStylesheet,
    ],
  }
  await buildModule(source, name, mergeConfig(view, overrides))
}
