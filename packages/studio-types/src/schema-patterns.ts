/** Keywords whose value holds schemas under names of the author's choosing. */
const SCHEMA_MAPS = [
  'properties',
  'patternProperties',
  '$defs',
  'definitions',
  'dependentSchemas',
  'dependencies',
]
/** Keywords whose value is no schema. */
const DATA = ['const', 'enum', 'default', 'example', 'examples']

/**
 * TypeBox reads a pattern with the `u` flag, which refuses much that other engines take, such as `\-`. This
 * gives the schema with each such pattern read without the flag, and copies only what leads to one.
 * Throws a `SyntaxError` for a pattern that cannot be read.
 */
export function withReadablePatterns(schema: object): object {
  // Most schemas have none, and this tells far sooner than a walk.
  return JSON.stringify(schema).includes('"pattern') ? rewrite(schema) : schema
}

function rewrite(schema: object): object {
  return mapValues(schema, (key, value) => {
    if (DATA.includes(key)) return value
    if (key === 'pattern' && typeof value === 'string')
      return isUnicodePattern(value) ? value : new RegExp(value)
    if (!isObject(value)) return value
    // A key cannot be a `RegExp`, so these must do with the flag.
    if (key === 'patternProperties') for (const pattern of Object.keys(value)) new RegExp(pattern, 'u')
    if (!SCHEMA_MAPS.includes(key)) return rewrite(value)
    return mapValues(value, (_, each) => (isObject(each) ? rewrite(each) : each))
  })
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

function isUnicodePattern(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'))
  } catch {
    return false
  }
}

/** The object itself if no value changes. A copy keeps hidden properties, where TypeBox has its refinements. */
function mapValues(source: object, map: (key: string, value: unknown) => unknown): object {
  let changes: PropertyDescriptorMap | undefined
  for (const key in source) {
    const given: unknown = Reflect.get(source, key)
    const value = map(key, given)
    if (value !== given) changes = { ...changes, [key]: { value, enumerable: true } }
  }
  if (!changes) return source
  const descriptors = { ...Object.getOwnPropertyDescriptors(source), ...changes }
  return Object.defineProperties(Array.isArray(source) ? [] : {}, descriptors)
}
