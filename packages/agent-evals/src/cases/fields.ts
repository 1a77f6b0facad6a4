import { createValidator, isRecord, RecordedCall } from '@greenroom/studio-types'
import type { EvalCase } from '../suite.ts'

/** A fault in a file of cases. The loader puts the file's name before the message. */
export class CaseFileError extends Error {
  override readonly name: string = 'CaseFileError'
}

export type Field = keyof EvalCase

/** The column or key that holds a field, where its name is not one that the loader knows. */
export type Columns = Partial<Record<Field, string>>

/** Each field's own name comes first, and wins over the others. */
const NAMES: Record<Field, string[]> = {
  id: ['id', 'caseid', 'testid'],
  input: ['input', 'prompt', 'question', 'query', 'messages'],
  expected: ['expected', 'expectedoutput', 'expectedanswer', 'answer', 'reference', 'groundtruth', 'ideal'],
  expectedTools: ['expectedtools'],
  context: ['context'],
  retrievalContext: ['retrievalcontext'],
  metadata: ['metadata'],
  mocks: ['mocks'],
  toolResults: ['toolresults'],
  approvals: ['approvals'],
}

const FIELDS = Object.keys(NAMES) as Field[]

export const INPUT_HINT = "Name it input, or pass { columns: { input: '…' } }."

/** Letter case, spaces and punctuation do not tell names apart. */
const simplify = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

function candidates(field: Field, names: string[], columns: Columns): string[] {
  const given = columns[field]
  const known = given === undefined ? NAMES[field] : [simplify(given)]
  const taken = FIELDS.flatMap((other) => (other === field ? [] : simplify(columns[other] ?? '') || []))
  const found = names.filter((name) => known.includes(simplify(name)) && !taken.includes(simplify(name)))
  const exact = found.filter((name) => simplify(name) === known[0])
  return exact.length ? exact : found
}

export const namesInput = (names: string[], columns: Columns): boolean =>
  candidates('input', names, columns).length > 0

/** Which field each name stands for. `place` says where the names are, for errors. */
export function mapFields(names: string[], columns: Columns, place: string): Map<string, Field> {
  const fields = new Map<string, Field>()
  for (const field of FIELDS) {
    const [name, rival] = candidates(field, names, columns)
    if (rival !== undefined) {
      throw new CaseFileError(
        `${place} has both "${name}" and "${rival}", and either could be the ${field}. Rename one, or pass { columns: { ${field}: '…' } }.`,
      )
    }
    if (name !== undefined) fields.set(name, field)
    else if (columns[field] !== undefined)
      throw new CaseFileError(`${place} has no "${columns[field]}". It has: ${names.join(', ')}.`)
  }
  return fields
}

const texts = { type: 'array', items: { type: 'string' } }
const call = {
  type: 'object',
  required: ['name'],
  properties: { name: { type: 'string' }, args: { type: 'object' } },
}

const validate = createValidator(
  {
    type: 'object',
    properties: {
      id: { type: 'string' },
      expectedTools: { type: 'array', items: { anyOf: [{ type: 'string' }, call] } },
      context: texts,
      retrievalContext: texts,
      metadata: { type: 'object' },
      mocks: { type: 'object' },
      toolResults: { type: 'array', items: RecordedCall },
      approvals: {
        anyOf: [{ type: 'boolean' }, { type: 'object', additionalProperties: { type: 'boolean' } }],
      },
    },
  },
  'The case',
)

function assertCase(value: object, place: string): asserts value is EvalCase {
  if (!('input' in value)) throw new CaseFileError(`${place} has no input. ${INPUT_HINT}`)
  const problem = validate(value)
  if (problem) throw new CaseFileError(`${place}: ${problem}`)
}

/** Values under names that are no field go into `metadata`. */
export function toCase(values: [string, unknown][], fields: Map<string, Field>, place: string): EvalCase {
  const found: Partial<Record<Field, unknown>> = {}
  for (const [name, value] of values) {
    const field = fields.get(name)
    if (field && (value !== null || field === 'expected')) found[field] = value
  }
  if (typeof found.id === 'number') found.id = String(found.id)
  for (const field of ['context', 'retrievalContext', 'expectedTools'] as const) {
    if (typeof found[field] === 'string') found[field] = [found[field]]
  }
  const others = values.filter(([name]) => !fields.has(name))
  const { metadata = {} } = found
  if (others.length && isRecord(metadata)) found.metadata = { ...Object.fromEntries(others), ...metadata }
  assertCase(found, place)
  return found
}
