import type { JsonValue } from '@greenroom/studio-types'
import { isRecord } from '../json.ts'

/** How a JSON Schema is edited. What has no better control is edited as JSON. */
export type Field = { description?: string; default?: JsonValue } & (
  | { kind: 'text' }
  | { kind: 'number'; integer: boolean }
  | { kind: 'choice'; choices: unknown[] }
  | { kind: 'object'; properties: Property[] }
  | { kind: 'list'; item: Field }
  | { kind: 'json' }
)

export interface Property {
  name: string
  required: boolean
  field: Field
}

export function fieldOf(schema: unknown): Field {
  if (!isRecord(schema)) return { kind: 'json' }
  const description = typeof schema.description === 'string' ? schema.description : undefined
  const notes = { description, default: schema.default as JsonValue | undefined }

  const choices = choicesOf(schema)
  if (choices) return { ...notes, kind: 'choice', choices }

  const union = schema.anyOf ?? schema.oneOf
  if (Array.isArray(union)) {
    const [only, ...others] = union.filter((member) => !isRecord(member) || member.type !== 'null')
    const nullable = isRecord(only) && others.length === 0 && !schema.properties
    return nullable
      ? fieldOf({ ...only, ...schema, anyOf: undefined, oneOf: undefined })
      : { ...notes, kind: 'json' }
  }
  if (schema.allOf || schema.$ref) return { ...notes, kind: 'json' }

  const types = [schema.type].flat().filter((type) => type !== 'null')
  const type = types.length === 1 ? types[0] : undefined
  if (type === 'string') return { ...notes, kind: 'text' }
  if (type === 'number' || type === 'integer')
    return { ...notes, kind: 'number', integer: type === 'integer' }
  if (type === 'boolean') return { ...notes, kind: 'choice', choices: [true, false] }
  if (type === 'array' && isRecord(schema.items) && !schema.prefixItems) {
    return { ...notes, kind: 'list', item: fieldOf(schema.items) }
  }
  if (type === 'object' && isRecord(schema.properties)) {
    const required = Array.isArray(schema.required) ? schema.required : []
    const properties = Object.entries(schema.properties).map(([name, property]) => ({
      name,
      required: required.includes(name),
      field: fieldOf(property),
    }))
    return { ...notes, kind: 'object', properties }
  }
  return { ...notes, kind: 'json' }
}

function choicesOf(schema: Record<string, unknown>): unknown[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum
  if ('const' in schema) return [schema.const]
  const union = schema.anyOf ?? schema.oneOf
  if (!Array.isArray(union)) return undefined
  const members = union.map((member) => (isRecord(member) ? choicesOf(member) : undefined))
  return members.includes(undefined) ? undefined : members.flat()
}
