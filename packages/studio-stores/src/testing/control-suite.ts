import type { useDatabase } from './databases.ts'

export function controlSuites(_open: ReturnType<typeof useDatabase>): void {}
