import { Check, Compile, Errors, type XSchema } from 'typebox/schema'
import { withReadablePatterns } from './schema-patterns.ts'

/** Gives a sentence that names the first bad field, or nothing when the value fits. */
export type Validator = (value: unknown) => string | undefined

/** The keywords that `explain` follows. TypeBox judges all the others. */
interface Shape {
  type?: string
  const?: unknown
  enum?: unknown[]
  anyOf?: Shape[]
  required?: string[]
  properties?: Record<string, Shape>
  items?: Shape
}

/** Compiles on first use. Never coerces a value or drops a key. `subject` names the whole value. */
export function createValidator(schema: object, subject: string): Validator {
  let validate: Validator | undefined
  return (value) => {
    validate ??= compile(withReadablePatterns(schema), subject)
    return validate(value)
  }
}

function compile(schema: object, subject: string): Validator {
  const compiled = Compile(schema as XSchema)
  return (value) => {
    if (compiled.Check(value)) return undefined
    // A part of a schema with references cannot be checked on its own.
    const standalone = !JSON.stringify(schema).includes('"$ref"')
    const [path, problem] = standalone ? explain(schema, value, '') : firstError(schema, value, '')
    return `${path.replace(/^\./, '') || subject} ${problem}.`
  }
}

type Problem = [path: string, problem: string]

/** Walks to the bad field, entering only the branch of a union that the value was meant for. */
function explain(shape: Shape, value: unknown, path: string): Problem {
  if (shape.anyOf) return explainUnion(shape.anyOf, value, path)
  if (shape.enum && !shape.enum.includes(value)) return [path, mustBe(shape.enum.map(quote))]
  if (Array.isArray(value)) {
    const { items } = shape
    const index = items ? value.findIndex((item) => !fits(items, item)) : -1
    if (items && index >= 0) return explain(items, value[index], `${path}[${index}]`)
  } else if (isRecord(value)) {
    const missing = shape.required?.find((key) => value[key] === undefined)
    if (missing) return [`${path}.${missing}`, 'is required']
    for (const [key, field] of Object.entries(shape.properties ?? {})) {
      if (value[key] !== undefined && !fits(field, value[key]))
        return explain(field, value[key], `${path}.${key}`)
    }
  }
  return firstError(shape, value, path)
}

function explainUnion(union: Shape[], value: unknown, path: string): Problem {
  const branches = union.flatMap((branch) => branch.anyOf ?? branch)
  const candidates = branches.filter(({ type }) => !type || fits({ type }, value))
  const [first] = candidates
  if (!first) return [path, mustBe(branches.map(({ type }) => String(type)))]
  const tag = Object.entries(first.properties ?? {}).find(([, field]) => 'const' in field)?.[0]
  if (!tag || !isRecord(value)) return explain(first, value, path)
  const tagOf = (branch: Shape): unknown => branch.properties?.[tag]?.const
  const meant = candidates.find((branch) => tagOf(branch) === value[tag])
  return meant ? explain(meant, value, path) : [`${path}.${tag}`, mustBe(candidates.map(tagOf).map(quote))]
}

function firstError(shape: Shape, value: unknown, path: string): Problem {
  const [error] = Errors(shape as XSchema, value)[1]
  return [path + (error?.instancePath.replaceAll('/', '.') ?? ''), error?.message ?? 'is not valid']
}

const fits = (shape: Shape, value: unknown): boolean => Check(shape as XSchema, value)
const quote = (value: unknown): string => JSON.stringify(value)
const mustBe = (options: string[]): string => `must be ${[...new Set(options)].join(' or ')}`

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
