import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'

const LAYER = 'layers/wordify'

/** Imports point down this list. */
const ORDER = ['components', 'table', 'features', 'input', 'browser', 'ui', 'session', 'stores']
const BELOW_STORES = ['protocol', 'transport', 'locales', 'core', 'assets']

/** Each folder of the layer, and the others that it may import. */
const MAY_IMPORT = {
  ...Object.fromEntries(ORDER.map((folder, index) => [folder, [...ORDER.slice(index + 1), ...BELOW_STORES]])),
  ui: ['locales', 'core'],
  stores: ['core'],
  protocol: ['core'],
  transport: ['core'],
  locales: ['core'],
  core: [],
}
const OUTSIDE = ['engine', 'lib', 'server', 'shared']
const WITHOUT_VUE = ['protocol', 'transport', 'locales', 'core']
const WITHOUT_BROWSER = ['session', 'stores', 'protocol', 'locales', 'core']
const BROWSER_GLOBALS = ['window', 'document', 'history', 'location', 'localStorage', 'WebSocket', 'fetch']

function layerRules([folder, allowed]) {
  const forbidden = [...Object.keys(MAY_IMPORT), ...OUTSIDE].filter((name) => ![folder, ...allowed].includes(name))
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`,
      message: `${folder}/ may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    { regex: '^[~#]|^@/|^nuxt', message: 'The layer is also built outside Nuxt, so it uses relative imports.' },
  ]
  if (WITHOUT_VUE.includes(folder)) {
    patterns.push({ regex: '^(vue|pinia|primevue|@vueuse)', message: `${folder}/ knows nothing of Vue.` })
  }
  return {
    files: [`${LAYER}/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...(WITHOUT_BROWSER.includes(folder) ? BROWSER_GLOBALS : [])],
    },
  }
}

function forbidImports(files, regex, message) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } }
}

export default defineConfig(
  globalIgnores(['**/.nuxt', '**/.output', '.data', 'dist', 'test-results', 'playwright-report']),
  typescript.configs.recommended,
  vue.configs['flat/recommended-error'],
  // Prettier lays the code out.
  vue.configs['no-layout-rules'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // An absent prop means the same as `null`.
    rules: { 'vue/require-default-prop': 'off' },
  },
  {
    files: ['**/*.{ts,vue}'],
    ignores: ['tests/**', 'examples/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // Pinia derives a store's type from its setup function.
  {
    files: [`${LAYER}/stores/{chat,draft,game,status}.ts`],
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        {
          allowExpressions: true,
          allowedNames: ['createChatStore', 'createDraftStore', 'createGameStore', 'createStatusStore'],
        },
      ],
    },
  },
  // Nuxt names a page by its route.
  { files: ['**/pages/**', '**/{app,error}.vue'], rules: { 'vue/multi-word-component-names': 'off' } },

  Object.entries(MAY_IMPORT).map(layerRules),
  forbidImports(['server/**', 'shared/**'], `${LAYER}/(?!core/|protocol/)|/lib/`, 'Only core/ and protocol/.'),
  forbidImports(
    ['engine/**'],
    `${LAYER}/(?!core/|protocol/)|/(lib|server|shared)/|^(node:|vue|pinia)`,
    'The engine runs in Node and in a worker alike, on core/ and protocol/ alone.',
  ),
  { files: ['engine/**'], rules: { 'no-restricted-globals': ['error', ...BROWSER_GLOBALS, 'Buffer', 'process'] } },
  forbidImports([`${LAYER}/app/**`], '^((\\.\\./){3}|[~#])', 'The layer imports nothing from outside itself.'),
  forbidImports(
    ['lib/*/**'],
    '^(\\.\\./){2,}(server|shared|pages|components|composables|stores)/',
    'The entries hold nothing of the demo.',
  ),
  forbidImports(
    ['{pages,components,composables,stores,utils,plugins}/**', '{app,error}.vue'],
    '(^|/)(server|lib|layers|engine|dist)/',
    "The demo uses the package as any host would: its components, and entries such as 'wordify-ui/core'.",
  ),
)
