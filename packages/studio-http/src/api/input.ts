import { createValidator, isRecord, type Route, StudioError } from '@greenroom/studio-types'
import type { FastifyRequest } from 'fastify'

export type Input = Record<string, unknown>

/** The keywords of a top-level field that decide how it is read. */
interface Field {
  type?: string
  default?: unknown
  'x-cap'?: number
  'x-verbatim'?: boolean
}

/** Makes the one object that the runtime takes: the declared fields of the query or body, and the path's. */
export function createInputReader(route: Route): (request: FastifyRequest) => Input {
  const schema = route.body ?? route.query
  const fields = Object.entries<Field>(schema?.properties ?? {})
  const validate = schema && createValidator(schema, 'The body')

  return ({ body = {}, query, params }) => {
    const given = route.body ? body : readQuery(fields, query)
    const problem = validate?.(given)
    if (problem) throw new StudioError('bad_request', problem)
    const input: Input = {}
    for (const [name, field] of fields) {
      const value = settle(field, isRecord(given) ? given[name] : undefined)
      if (value !== undefined) input[name] = value
    }
    return Object.assign(input, params)
  }
}

function settle({ default: fallback, 'x-cap': cap }: Field, value: unknown): unknown {
  if (value === undefined) return fallback
  return cap && typeof value === 'number' ? Math.min(value, cap) : value
}

function readQuery(fields: [string, Field][], query: unknown): Input {
  const values: Input = {}
  if (!isRecord(query)) return values
  for (const [name, field] of fields) {
    const given = query[name]
    if (given === undefined) continue
    if (typeof given !== 'string') throw new StudioError('bad_request', `${name} must be given only once.`)
    if (field['x-verbatim']) values[name] = given
    else if (given.trim()) values[name] = convert(field, given.trim())
  }
  return values
}

/** Text that is not of the field's type stays text, for the validator to refuse. */
function convert({ type }: Field, text: string): unknown {
  if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true'
  const numeric = (type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(text)
  return numeric ? Math.min(Number(text), Number.MAX_SAFE_INTEGER) : text
}
