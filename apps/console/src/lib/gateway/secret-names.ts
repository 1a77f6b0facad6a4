import type { Definition } from '@greenroom/studio-types'

/** The secrets that a definition's headers name. */
export function secretsOf({ tools, collect }: Definition): string[] {
  const names = [...tools.flatMap(({ headers }) => headers), ...(collect?.headers ?? [])].flatMap(
    ({ value }) => [...value.matchAll(/\{\{\s*secrets\.(\w+)\s*\}\}/g)].flatMap(([, name]) => name ?? []),
  )
  return [...new Set(names)]
}

export function asSecretName(typed: string): string {
  return typed.toUpperCase().replaceAll(/[\s-]/g, '_')
}
