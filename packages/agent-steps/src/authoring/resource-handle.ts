import { isRecord } from '../json.ts'

export interface ResolveResourceHandleOptions {
  fallback: string
  /** Defaults to `dbHandle`. */
  key?: string
}

/** The name of a resource that a run's input asks for, or the fallback if it asks for none. */
export function resolveResourceHandle(input: unknown, options: ResolveResourceHandleOptions): string {
  const value = isRecord(input) ? input[options.key ?? 'dbHandle'] : undefined
  return (typeof value === 'string' && value.trim()) || options.fallback
}
