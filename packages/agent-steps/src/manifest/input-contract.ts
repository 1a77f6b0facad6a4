import { z } from 'zod/v4'
import { UnknownStepError } from '../errors/run-errors.ts'
import { isRecord, ownValue } from '../json.ts'
import type { AgentManifest } from './manifest.ts'

export interface StepInputContract {
  jsonSchema: Record<string, unknown>
  example: unknown
}

/** Describes what a schema takes in, not what it gives out: defaults are optional and transforms are fine. */
export function zodToJsonSchema(schema: z.ZodType): Record<string, unknown> {
  const described = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties
    },
  })
  return { ...described }
}

/** The schema's own example or default, or else the emptiest value of its shape. */
export function exampleFromJsonSchema(schema: unknown): unknown {
  if (!isRecord(schema)) return null
  if (Array.isArray(schema.examples) && schema.examples.length > 0) return schema.examples[0]
  for (const keyword of ['example', 'default', 'const']) {
    if (keyword in schema) return schema[keyword]
  }
  if (Array.isArray(schema.enum)) return schema.enum[0] ?? null
  const branches = schema.anyOf ?? schema.oneOf
  if (Array.isArray(branches)) return exampleFromJsonSchema(branches[0])

  switch (Array.isArray(schema.type) ? schema.type[0] : schema.type) {
    case 'string':
      return ''
    case 'number':
    case 'integer':
      return 0
    case 'boolean':
      return false
    case 'array':
      return []
    case 'object': {
      const properties = Object.entries(isRecord(schema.properties) ? schema.properties : {})
      return Object.fromEntries(properties.map(([key, value]) => [key, exampleFromJsonSchema(value)]))
    }
    default:
      return null
  }
}

/** What a step takes, or null if it has no schema. That of the entry step is the agent's public input. */
export function stepInputContract(manifest: AgentManifest, stepName: string): StepInputContract | null {
  const step = ownValue(manifest.steps, stepName)
  if (!step) throw new UnknownStepError(stepName)
  const jsonSchema = step.inputSchema
  return jsonSchema ? { jsonSchema, example: exampleFromJsonSchema(jsonSchema) } : null
}
