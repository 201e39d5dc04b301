import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'

const LAYER = 'layers/wordify'

/** Within the layer, imports point down this list. */
const ORDER = ['components', 'table', 'features', 'input', 'browser', 'ui', 'session', 'stores', 'transport', 'locales']

/** Each folder of the layer, and the others that it may import. All may import core/ and the assets. */
const MAY_IMPORT = {
  ...Object.fromEntries(ORDER.map((folder, index) => [folder, ORDER.slice(index + 1)])),
  ui: ['locales'],
  stores: [],
  transport: [],
}
const WITHOUT_VUE = ['transport', 'locales']
const WITHOUT_BROWSER = ['session', 'stores', 'locales']
const BROWSER_GLOBALS = ['window', 'document', 'history', 'location', 'localStorage', 'WebSocket', 'fetch']
const VUE = '^(vue|pinia|primevue|@vueuse|@lucide)'
const DEMO = 'pages|components|composables|stores|texts|utils|plugins|service-worker'

/** A relative import that climbs into one of `folders`. */
const climbingTo = (folders) => `^(\\.\\./)+(${folders})(/|$)`

/** Each ban is a pattern and the reason for it. */
function forbidImports(files, ...bans) {
  const patterns = bans.map(([regex, message]) => ({ regex, message }))
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

function forbidGlobals(files, names) {
  return { files, rules: { 'no-restricted-globals': ['error', ...names] } }
}

const VIEW_BANS = [
  [climbingTo('engine|lib|server|shared|scripts'), 'The view stands on core/ alone.'],
  ['^[~#]|^@/', 'The layer is also built outside Nuxt, so it uses relative imports.'],
]

function layerRules([folder, allowed]) {
  const above = ORDER.filter((name) => name !== folder && !allowed.includes(name))
  return forbidImports(
    [`${LAYER}/${folder}/**`],
    ...VIEW_BANS,
    ['^nuxt', 'The layer is also built outside Nuxt.'],
    ...(above.length
      ? [[climbingTo(above.join('|')), `${folder}/ may import: ${[...allowed, 'core'].join(', ')}.`]]
      : []),
    ...(WITHOUT_VUE.includes(folder) ? [[VUE, `${folder}/ knows nothing of Vue.`]] : []),
  )
}

const RUNS_ANYWHERE = [`^node:|${VUE}`, 'This runs in Node, a page and a worker alike.']

export default defineConfig(
  globalIgnores(['**/.nuxt', '**/.output', '.data', '.cache', 'dist', 'test-results', 'playwright-report']),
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
  // ESLint reads JSX files only if they are named.
  { files: ['examples/**/*.jsx'] },
  // Nuxt names a page by its route.
  { files: ['**/pages/**', '**/{app,error}.vue'], rules: { 'vue/multi-word-component-names': 'off' } },

  // The floors of docs/maintainers/architecture.md, from the lowest.
  forbidImports(['core/**'], RUNS_ANYWHERE, [
    climbingTo(`layers|engine|lib|server|shared|scripts|${DEMO}`),
    'core/ imports nothing above it.',
  ]),
  forbidImports(['engine/**'], RUNS_ANYWHERE, [
    climbingTo(`layers|lib|server|shared|scripts|${DEMO}`),
    'The engine stands on core/ alone.',
  ]),
  forbidGlobals(['{core,engine}/**'], [...BROWSER_GLOBALS, 'Buffer', 'process']),
  Object.entries(MAY_IMPORT).map(layerRules),
  forbidImports([`${LAYER}/app/**`], ...VIEW_BANS),
  forbidGlobals([`${LAYER}/{${WITHOUT_BROWSER}}/**`], BROWSER_GLOBALS),
  forbidImports(['server/**', 'shared/**'], [climbingTo('layers|lib'), 'The server stands on the engine and core/.']),
  forbidImports(['lib/*/**'], [`^\\.\\./(\\.\\./)+(server|shared|${DEMO})/`, 'The entries hold nothing of the demo.']),
  forbidImports(['lib/engine/**'], RUNS_ANYWHERE, [
    climbingTo(`layers|server|shared|scripts|${DEMO}`),
    "The engine's entry holds the engine and core/ alone.",
  ]),
  forbidImports(
    [`{${DEMO.replaceAll('|', ',')}}/**`, '{app,error}.vue'],
    [
      '(^|/)(server|lib|layers|engine|core|dist)/',
      "The demo uses the package as any host would: its components, and entries such as 'wordify-ui/core'.",
    ],
  ),
)
