import type { Definition } from './definition.ts'

/** `{{a.b}}` in a definition's text. The group still has its spaces. */
export const TEMPLATE_VARIABLE: RegExp = /\{\{([^{}]*)\}\}/g

export function variablesIn(template: string): string[] {
  return Array.from(template.matchAll(TEMPLATE_VARIABLE), ([, variable = '']) => variable.trim())
}

/** `KEY` for `secrets.KEY`, and nothing for any other variable. */
export function secretNameOf(variable: string): string | undefined {
  return /^secrets\.([A-Z0-9_]+)$/.exec(variable)?.[1]
}

export function secretsIn(template: string): string[] {
  return variablesIn(template).flatMap((variable) => secretNameOf(variable) ?? [])
}

/** The names of the secrets that the definition's headers use, sorted. */
export function secretsOf({ tools, collect }: Pick<Definition, 'tools' | 'collect'>): string[] {
  const headers = [...tools.flatMap((tool) => tool.headers), ...(collect?.headers ?? [])]
  return [...new Set(headers.flatMap((header) => secretsIn(header.value)))].sort()
}
