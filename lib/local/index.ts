export { createAdviser, type LocalAdviser } from './adviser'
export type { AdviserOptions, LocalTableOptions } from './options'
export { openLocalTable, type LocalTable } from './table'
