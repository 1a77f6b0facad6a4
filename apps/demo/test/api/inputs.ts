import * as fc from 'fast-check'

const AWKWARD = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '💥',
  '__proto__',
  'constructor',
  '%',
  "' or 1=1 --",
  '"*',
  '../..',
  '-1',
  'x'.repeat(1500),
]
const NUMBERS = [0, 1, 2, 3, 50, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e300]

export const awkwardText = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
)
const anyJson = fc.jsonValue({ maxDepth: 2 })

/**
 * Values that mostly fit a schema of the OpenAPI document. `known` gives, by a field's name, values that
 * exist on the server, so that requests get past "not found".
 */
export function valuesOf(schema, document, known, name = '', depth = 0) {
  const inner = (part, key = name) => valuesOf(part, document, known, key, depth + 1)
  if (schema.$ref) return inner(document.components.schemas[schema.$ref.split('/').at(-1)])
  if (known[name]?.length && !schema.enum) {
    const usual = { weight: 5, arbitrary: fc.constantFrom(...known[name]) }
    return fc.oneof(usual, valuesOf(schema, document, known, '', depth))
  }
  if ('const' in schema) return fc.constant(schema.const)
  if (schema.enum) return fc.constantFrom(...schema.enum)
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((part) => inner(part)))
  switch (schema.type) {
    case 'string':
      return fc.oneof(fc.constantFrom('hello', 'GR0042'), awkwardText)
    case 'integer':
    case 'number':
      return fc.constantFrom(...NUMBERS, ...(schema.type === 'number' ? [0.5, -1] : []))
    case 'boolean':
      return fc.boolean()
    case 'null':
      return fc.constant(null)
    case 'array':
      return fc.array(inner(schema.items ?? {}, ''), {
        minLength: schema.minItems,
        maxLength: (schema.minItems ?? 0) + 2,
      })
    case 'object': {
      if (!schema.properties || depth > 12) return fc.dictionary(awkwardText, anyJson, { maxKeys: 2 })
      const fields = Object.entries(schema.properties).map(([key, part]) => [key, inner(part, key)])
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] })
    }
    default:
      return anyJson
  }
}

/** Requests for one operation. One body in eight ignores its schema. */
export function requestsOf(operation, document, known) {
  const parameters = (place) => {
    const wanted = operation.parameters.filter((parameter) => parameter.in === place)
    const values = wanted.map(({ name, schema }) => [name, valuesOf(schema, document, known, name)])
    const requiredKeys = wanted.filter(({ required }) => required).map(({ name }) => name)
    return fc.record(Object.fromEntries(values), { requiredKeys })
  }
  const schema = operation.requestBody?.content['application/json'].schema
  return fc.record({
    path: parameters('path'),
    query: parameters('query'),
    body: schema
      ? fc.oneof({ weight: 7, arbitrary: valuesOf(schema, document, known) }, anyJson)
      : fc.constant(undefined),
  })
}
