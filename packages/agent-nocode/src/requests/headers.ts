import { type DefinitionHeader, secretNameOf } from '@greenroom/studio-types'
import { type CallValues, fillWith } from '../templates.ts'
import { percentEncode } from './url.ts'

export type Secrets = Record<string, string>

/** These decide where a request goes, how it is framed or whether it is repeated, so no definition sets them. */
export const MANAGED_HEADERS: readonly string[] = [
  'accept-encoding',
  'connection',
  'content-length',
  'expect',
  'host',
  'idempotency-key',
  'keep-alive',
  'te',
  'transfer-encoding',
  'upgrade',
]

export function isHeaderText(text: string): boolean {
  return /^[\t -~]*$/.test(text)
}

/**
 * Leaves secrets as variables. What a header cannot carry is percent-encoded, and so are braces, so that no
 * value from a call can name a secret.
 */
export function withCallValues(headers: DefinitionHeader[], values: CallValues): DefinitionHeader[] {
  return fillHeaders(headers, (variable) =>
    secretNameOf(variable) ? `{{${variable}}}` : values(variable).replace(/[^ -z|~]+/g, percentEncode),
  )
}

export function withSecrets(headers: DefinitionHeader[], secrets: Secrets): DefinitionHeader[] {
  return fillHeaders(headers, (variable) => {
    const name = secretNameOf(variable) ?? variable
    const value = Object.hasOwn(secrets, name) ? secrets[name]?.trim() : undefined
    if (!value) throw new Error(`the secret ${name} is not set.`)
    if (!isHeaderText(value))
      throw new Error(
        `the secret ${name} has a line break or a character outside ASCII, which a header cannot carry.`,
      )
    return value
  })
}

/** Of two headers with one name, in any case, the later wins. */
export function mergeHeaders(...lists: DefinitionHeader[][]): DefinitionHeader[] {
  return [...new Map(lists.flat().map((header) => [header.name.toLowerCase(), header])).values()]
}

export function findHeader(headers: DefinitionHeader[], name: string): string | undefined {
  return headers.find((header) => header.name.toLowerCase() === name)?.value
}

function fillHeaders(headers: DefinitionHeader[], values: CallValues): DefinitionHeader[] {
  return headers.map(({ name, value }) => ({ name, value: fillWith(value, values) }))
}
