import { type DefinitionField, isRecord, type JsonObject } from '@greenroom/studio-types'

export type FieldValue = string | number | boolean
export type FieldValues = Map<string, FieldValue>

const EXPECTED = { string: 'text', number: 'a number', integer: 'a whole number', boolean: 'true or false' }

/** What the model is shown. */
export function schemaOf(fields: DefinitionField[]): JsonObject {
  const properties = fields.map(({ name, type, description, enum: choices }) => [
    name,
    { type, ...(description && { description }), ...(choices && { enum: choices }) },
  ])
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: fields.filter((field) => field.required).map((field) => field.name),
  }
}

/** The values that fit their fields, and a clause for each that does not. Nulls and undeclared names are dropped. */
export function readValues(
  fields: DefinitionField[],
  input: unknown,
): { values: FieldValues; refused: Map<string, string> } {
  const values: FieldValues = new Map()
  const refused = new Map<string, string>()
  for (const { name, type, enum: choices } of fields) {
    const given = isRecord(input) && Object.hasOwn(input, name) ? input[name] : undefined
    if (given === undefined || given === null || (given === '' && (type !== 'string' || choices))) continue
    const value = convert(given, type)
    if (value === undefined) refused.set(name, `${name} must be ${EXPECTED[type]}`)
    else if (choices && !choices.includes(String(value)))
      refused.set(
        name,
        `${name} must be one of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      )
    else values.set(name, value)
  }
  return { values, refused }
}

/** Throws an error that names every argument at fault. */
export function readArguments(params: DefinitionField[], input: unknown): FieldValues {
  if (input !== undefined && input !== null && !isRecord(input))
    throw new Error('the arguments must be an object.')
  const { values, refused } = readValues(params, input)
  for (const { name, required } of params)
    if (required && !values.has(name) && !refused.has(name)) refused.set(name, `${name} is required`)
  if (refused.size > 0) throw new Error(`${[...refused.values()].join('; ')}.`)
  return values
}

/** Models write `"3"` for 3 and 600123 for a phone number. Only what loses nothing is converted. */
function convert(value: unknown, type: DefinitionField['type']): FieldValue | undefined {
  if (type === 'string')
    return typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : undefined
  if (type === 'boolean') return [true, false].find((flag) => value === flag || value === String(flag))
  const number = typeof value === 'string' && String(Number(value)) === value ? Number(value) : value
  const fits = type === 'integer' ? Number.isSafeInteger : Number.isFinite
  return typeof number === 'number' && fits(number) ? number : undefined
}
