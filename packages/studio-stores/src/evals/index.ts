export { createEvalStores } from './eval-store.ts'
export { type EvalTables, evalTables } from './tables.ts'
