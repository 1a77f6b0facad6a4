import {
  createValidator,
  isRecord,
  type JsonObject,
  type JsonValue,
  toErrorInfo,
  withReadablePatterns,
} from '@greenroom/studio-types'
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import type { Static, TSchema } from 'typebox'
import { ValidationError } from './errors.ts'

/** A Standard Schema (Zod, ArkType, Valibot), a TypeBox schema or a JSON Schema. */
export type Schema = StandardSchemaV1 | TSchema

export type Infer<S> = S extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<S>
  : S extends TSchema
    ? Static<S>
    : unknown

export interface CompiledSchema<Value = unknown> {
  json: JsonObject
  /** Rejects with a `ValidationError` that names the field. */
  parse(value: unknown): Promise<Value>
}

/** `subject` names the value in errors, such as "The arguments". */
export function compileSchema<S extends Schema>(schema: S, subject: string): CompiledSchema<Infer<S>>
export function compileSchema(schema: Schema, subject: string): CompiledSchema {
  if (!isStandard(schema)) {
    const validate = createValidator(schema, subject)
    return {
      json: toJsonObject(schema),
      async parse(value) {
        const problem = validate(value)
        if (problem) throw new ValidationError(problem)
        return value
      },
    }
  }
  const standard = schema['~standard']
  if (!standard.jsonSchema) {
    throw new TypeError(
      `This ${standard.vendor} schema cannot describe itself as JSON Schema. Use Zod 4.2 or later, or pass a JSON Schema.`,
    )
  }
  const { $schema, ...json } = standard.jsonSchema.input({ target: 'draft-07' })
  return {
    json: toJsonObject(json),
    async parse(value) {
      const result = await standard.validate(value)
      if (!result.issues) return result.value
      throw new ValidationError(
        result.issues.map((issue) => `${pathOf(issue) || subject}: ${issue.message}`).join('; '),
      )
    },
  }
}

/** Why a JSON Schema could check no value, if it has a pattern that JavaScript cannot read. */
export function patternProblem(schema: Schema): string | undefined {
  try {
    if (!isStandard(schema)) withReadablePatterns(schema)
    return undefined
  } catch (error) {
    return toErrorInfo(error).message
  }
}

function isStandard(
  schema: Schema,
): schema is StandardSchemaV1 & { '~standard': Partial<StandardJSONSchemaV1.Props> } {
  return '~standard' in schema
}

function pathOf({ path = [] }: StandardSchemaV1.Issue): string {
  return path.map((part) => String(typeof part === 'object' ? part.key : part)).join('.')
}

const toJsonObject = (value: object): JsonObject => JSON.parse(JSON.stringify(value))

/** `JSON.stringify` writes these as `{}`, which would lose their content without a word. */
function refuseOpaque(_key: string, value: unknown): unknown {
  if (value instanceof Error) return toErrorInfo(value)
  const isOpaque =
    isRecord(value) && (Symbol.iterator in value || Symbol.asyncIterator in value || value instanceof Promise)
  if (!isOpaque || Object.keys(value).length > 0) return value
  throw new TypeError(`it holds a ${Object.prototype.toString.call(value).slice('[object '.length, -1)}`)
}

/** Throws a `ValidationError` that names the cause for a BigInt, a cycle, a Map or the like. */
export function toJsonText(value: unknown, subject: string): string {
  try {
    const text = JSON.stringify(value) ?? 'null'
    return text.includes('{}') ? JSON.stringify(value, refuseOpaque) : text
  } catch (error) {
    throw new ValidationError(`${subject} is not JSON: ${toErrorInfo(error).message}`)
  }
}

export function toJson(value: unknown, subject: string): JsonValue {
  return JSON.parse(toJsonText(value, subject))
}
