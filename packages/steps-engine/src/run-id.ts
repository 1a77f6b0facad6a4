import { randomUUIDv7 } from 'node:crypto'
import { v5 } from 'uuid'

const NAMESPACE = '6b0e3c1e-52d4-4f7a-9d0b-3f6a8c2e71b5'

/** Ids that rise with time keep new rows together in every index. */
export const newRunId = (): string => randomUUIDv7()

/** The same parts always give the same id, so the table's primary key is what makes a start idempotent. */
export const runIdFor = (...parts: string[]): string => v5(JSON.stringify(parts), NAMESPACE)
