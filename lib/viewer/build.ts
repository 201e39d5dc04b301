import type { Entry } from '../shared/entry'
import { buildView } from '../shared/vite'

export default { types: 'viewer', build: () => buildView('viewer/index.ts', 'viewer') } satisfies Entry
