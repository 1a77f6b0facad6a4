export { type CopyOptions, type CopyResult, copyDatabase } from './copy.ts'
export type { DatabaseLocation } from './location.ts'
export { openPruner, type PruneCounts, type Pruner } from './prune.ts'
export type { SpaceReport } from './reclaim.ts'
