import type { Entry } from '../shared/entry'
import { prunedLibraries } from '../shared/pruning/prune'
import { buildView } from '../shared/vite'

export default {
  types: 'viewer',
  build: () => buildView('viewer/index.ts', 'viewer', { plugins: [prunedLibraries()] }),
} satisfies Entry
