export type EvalStores = object
