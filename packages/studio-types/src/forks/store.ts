export type ForkStores = Record<never, never>
