import type { Entry } from '../shared/entry'
import { prunedLibraries } from '../shared/pruning/prune'
import { shortNames } from '../shared/shortNames'
import { buildView } from '../shared/vite'

export default {
  types: 'viewer',
  build: () => buildView('viewer/index.ts', 'viewer', { plugins: [prunedLibraries(), shortNames()] }),
} satisfies Entry
