import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import { type CompiledSchema, compileSchema, type Infer, type Schema } from '../schema.ts'

/** A function checks its argument by throwing, and returns the first stage's input. */
export type InputSchema = Schema | ((input: never) => unknown)

export type InputOf<S> = S extends StandardSchemaV1
  ? StandardSchemaV1.InferInput<S>
  : S extends (input: infer Input) => unknown
    ? Input
    : Infer<S>

export type ParsedOf<S> = S extends StandardSchemaV1
  ? Infer<S>
  : S extends (input: never) => infer Output
    ? Awaited<Output>
    : Infer<S>

const SUBJECT = 'The input'

/** Unlike a tool's, a pipeline's input need not be JSON, so its schema need not have a JSON Schema. */
export function compileInput(schema: InputSchema): CompiledSchema {
  if (!schema) throw new TypeError('A pipeline needs an input schema, or a function that checks its input.')
  if ('~standard' in schema) {
    const standard = schema['~standard'] as StandardSchemaV1.Props
    const input = (): object => describe(standard)
    return compileSchema({ '~standard': { ...standard, jsonSchema: { input } } }, SUBJECT)
  }
  if (typeof schema === 'function') return { json: {}, parse: async (value) => schema(value as never) }
  return compileSchema(schema, SUBJECT)
}

function describe({ jsonSchema }: Partial<StandardJSONSchemaV1.Props>): object {
  try {
    return jsonSchema?.input({ target: 'draft-07', libraryOptions: { unrepresentable: 'any' } }) ?? {}
  } catch {
    return {}
  }
}
