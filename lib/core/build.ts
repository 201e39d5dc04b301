import type { Entry } from '../shared/entry'
import { buildModule } from '../shared/vite'

export default {
  types: 'core',
  // Left readable, with the marks that let a host's bundler drop what it does not use.
  build: () => buildModule('core/index.ts', 'core', { build: { minify: false } }),
} satisfies Entry
