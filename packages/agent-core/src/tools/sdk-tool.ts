import { isRecord } from '@greenroom/studio-types'
import { ValidationError } from '../errors.ts'
import type { Schema } from '../schema.ts'
import { modelOutput } from './model-output.ts'
import { adoptTool, type Tool } from './tool.ts'

/** What the AI SDK's `tool()` returns. Its name is its key in a record. */
export interface SdkTool {
  description?: unknown
  inputSchema: unknown
  needsApproval?: unknown
  execute?: unknown
  toModelOutput?: unknown
}

/** What the AI SDK's `jsonSchema()` and `zodSchema()` return. */
interface SdkSchema {
  jsonSchema: Schema
  validate?(value: unknown): Promise<{ success: true; value: unknown } | { success: false; error: Error }>
}

const isSdkSchema = (schema: object): schema is SdkSchema => Symbol.for('vercel.ai.schema') in schema

export function fromSdkTool(
  name: string,
  { description, inputSchema, needsApproval, execute, toModelOutput }: SdkTool,
): Tool {
  if (typeof execute !== 'function') throw new TypeError(`The tool ${name} has no execute function.`)
  const isLazy = typeof inputSchema === 'function' && !('~standard' in inputSchema)
  const schema: object = isLazy ? inputSchema() : inputSchema
  const tool = adoptTool({
    name,
    description: typeof description === 'string' ? description : '',
    input: isSdkSchema(schema) ? schema.jsonSchema : schema,
    approval:
      typeof needsApproval === 'function'
        ? { when: ({ args, callId }) => needsApproval(args, { toolCallId: callId, messages: [] }) }
        : Boolean(needsApproval),
    async execute(input, { callId: toolCallId, signal, context }) {
      const output = await lastValue(
        execute(input, { toolCallId, messages: [], abortSignal: signal, context }),
      )
      return modelOutput(toModelOutput, { toolCallId, input, output })
    },
  })
  if (!isSdkSchema(schema) || !schema.validate) return tool
  const { validate } = schema
  return {
    ...tool,
    async parse(args) {
      const result = await validate(args)
      if (!result.success) throw new ValidationError(result.error.message)
      return result.value
    },
  }
}

/** An SDK tool may yield preliminary results. The last one is its result. */
export async function lastValue(result: unknown): Promise<unknown> {
  if (!isAsyncIterable(result)) return result
  let last: unknown
  for await (const value of result) last = value
  return last
}

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  isRecord(value) && Symbol.asyncIterator in value
