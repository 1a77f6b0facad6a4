export type ControlStores = Record<never, never>
