import { createHash } from 'node:crypto'

/** The same parts always give the same id, so the table's primary key is what makes a start idempotent. */
export function runIdFor(...parts: string[]): string {
  const hex = createHash('sha256').update(JSON.stringify(parts)).digest('hex')
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')
}
