import {
  type DefinitionField,
  type DefinitionHeader,
  type DefinitionTool,
  type Env,
  secretsIn,
  TEMPLATE_VARIABLE,
} from '@greenroom/studio-types'
import { isHeaderText, MANAGED_HEADERS } from '../requests/headers.ts'
import { type Cursor, quoted } from './cursor.ts'
import { readPlain, readTemplate } from './read-text.ts'

export interface CheckOptions {
  env: Env
  /** The names of the env's secrets. */
  secrets: string[]
}

export const NAME: RegExp = /^[A-Za-z]\w*$/

export function readName(at: Cursor): string {
  const name = at.text({ max: 64 })
  if (!NAME.test(name)) at.refuse('must be a letter followed by letters, digits or underscores')
  return name
}

/** Reads a list in which no two items have one name. */
export function readNamed<Item extends { name: string }>(
  at: Cursor,
  max: number,
  read: (item: Cursor) => Item,
  fold = (name: string): string => name,
): Item[] {
  const seen = new Set<string>()
  return at.list(max, (place) => {
    const item = read(place)
    if (seen.has(fold(item.name)))
      place.at('name').refuse('is used twice, and each name in the list must differ')
    seen.add(fold(item.name))
    return item
  })
}

export function readFields(at: Cursor, max: number): DefinitionField[] {
  return readNamed(at, max, (field) => {
    field.object('name', 'type', 'description', 'required', 'enum')
    const name = readName(field.at('name'))
    const type = field.at('type').choice('string', 'number', 'integer', 'boolean')
    return {
      name,
      type,
      description: readPlain(field.at('description'), { max: 500, fallback: '' }),
      required: field.at('required').flag(true),
      enum: readChoices(field.at('enum'), type),
    }
  })
}

function readChoices(at: Cursor, type: DefinitionField['type']): string[] | null {
  if (at.isAbsent) return null
  const choices = at.list(50, (choice) => readPlain(choice, { max: 100 }))
  if (type !== 'string') at.refuse(`goes only with the type string, and the type is ${type}`)
  if (choices.length === 0) at.refuse('must list at least one value, or be left out')
  return [...new Set(choices)]
}

export function readHeaders(at: Cursor, { env, secrets }: CheckOptions): DefinitionHeader[] {
  const read = (header: Cursor): DefinitionHeader => {
    header.object('name', 'value')
    const [nameAt, valueAt] = [header.at('name'), header.at('value')]
    const name = nameAt.text({ max: 100 })
    if (!/^[\w-]+$/.test(name)) nameAt.refuse('may hold only letters, digits, hyphens and underscores')
    if (MANAGED_HEADERS.includes(name.toLowerCase())) nameAt.refuse('is a header that Greenroom sets itself')
    const value = readTemplate(valueAt, { max: 2000, fallback: '', allowsSecrets: true }).trim()
    if (!isHeaderText(value.replace(TEMPLATE_VARIABLE, '')))
      valueAt.refuse('has a line break or a character outside ASCII, which a header cannot carry')
    const missing = secretsIn(value).find((secret) => !secrets.includes(secret))
    if (missing) valueAt.refuse(`names the secret ${missing}, which is not set in ${env}`)
    return { name, value }
  }
  return readNamed(at, 16, read, (name) => name.toLowerCase())
}

export function readFixed(at: Cursor, params: DefinitionField[]): DefinitionTool['fixed'] {
  return readNamed(at, 16, (fixed) => {
    fixed.object('name', 'value')
    const name = readPlain(fixed.at('name'), { max: 100 })
    if (params.some((param) => param.name === name))
      fixed.at('name').refuse(`is also a parameter, and ${quoted(name)} can only be one of the two`)
    const valueAt = fixed.at('value')
    const { value } = valueAt
    if (typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value)))
      return { name, value }
    if (typeof value !== 'string') valueAt.refuse('must be text, a number, true or false')
    return { name, value: readTemplate(valueAt, { max: 2000, fallback: '' }) }
  })
}
