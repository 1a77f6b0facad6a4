import type { Schema } from '@greenroom/agent-core'
import { compileSchema } from '@greenroom/agent-core/engine'
import { toErrorInfo } from '@greenroom/studio-types'
import { readJson } from '../values.ts'
import { check, type ExpectingOptions, expectedOf, type MetricOptions, quote } from './built-in.ts'
import type { EvalMetric } from './metric.ts'

/** The answer is JSON, or text that holds JSON, and fits the schema. */
export function jsonCorrectness(options: MetricOptions & { schema: Schema }): EvalMetric {
  const schema = compileSchema(options.schema, 'The answer')
  return check('json_correctness', options, async ({ answer }) => {
    try {
      await schema.parse(typeof answer === 'string' ? JSON.parse(answer) : answer)
      return undefined
    } catch (error) {
      return error instanceof SyntaxError
        ? `The answer is not JSON: ${quote(answer)}.`
        : toErrorInfo(error).message
    }
  })
}

const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined

/** The answer has these fields, and none is null. `address.city` names a nested one. */
export function requiredFields(options: ExpectingOptions<string[]> = {}): EvalMetric {
  return check('required_fields', options, (context) => {
    const answer = readJson(context.answer)
    const paths = [readJson(expectedOf(options, context))].flat().map(String)
    const missing = paths.filter((path) => (path.split('.').reduce(fieldOf, answer) ?? null) === null)
    return missing.length ? `The answer lacks ${missing.join(', ')}.` : undefined
  })
}
