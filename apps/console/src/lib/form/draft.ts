import type { JsonValue } from '@greenroom/studio-types'
import { errorMessage } from '../format.ts'
import { isRecord } from '../json.ts'
import type { Field } from './fields.ts'

/**
 * What has been entered for a field. A control holds `text`, a list holds `parts`, and an object holds one part
 * per property. A draft with neither is untouched, which is not the same as an empty text or an empty list.
 */
export interface Draft {
  text?: string
  parts?: Draft[]
  /** An object that is sent even when none of its properties is set. */
  present?: boolean
}

export function emptyDraft(field: Field): Draft {
  return field.kind === 'object'
    ? { parts: field.properties.map((property) => emptyDraft(property.field)) }
    : {}
}

/** The draft that shows a value, or undefined if the controls could not show it without loss. */
export function toDraft(field: Field, value: unknown): Draft | undefined {
  if (value === undefined) return emptyDraft(field)
  switch (field.kind) {
    case 'json':
      return { text: JSON.stringify(value, null, 2) }
    case 'text':
      return typeof value === 'string' ? { text: value } : undefined
    case 'number':
      return typeof value === 'number' ? { text: String(value) } : undefined
    case 'choice': {
      const text = JSON.stringify(value)
      return field.choices.some((choice) => JSON.stringify(choice) === text) ? { text } : undefined
    }
    case 'list':
      return Array.isArray(value) ? whole(value.map((item) => toDraft(field.item, item))) : undefined
    case 'object': {
      if (!isRecord(value)) return undefined
      const given = new Map(Object.entries(value))
      if (given.keys().some((key) => !field.properties.some(({ name }) => name === key))) return undefined
      return whole(field.properties.map((property) => toDraft(property.field, given.get(property.name))))
    }
  }
}

function whole(parts: (Draft | undefined)[]): Draft | undefined {
  return parts.every((part) => part !== undefined) ? { parts, present: true } : undefined
}

export function isTouched(field: Field, draft: Draft): boolean {
  if (field.kind === 'text') return draft.text !== undefined
  if (field.kind === 'list') return draft.parts !== undefined
  if (field.kind !== 'object') return Boolean(draft.text?.trim())
  return (
    draft.present ||
    field.properties.some((property, index) => isTouched(property.field, draft.parts?.[index] ?? {}))
  )
}

interface Reading {
  path: string
  required: boolean
  /** Leave out what is missing in place of refusing it. */
  partial?: boolean
}

/** The value of a draft, without its untouched optional fields. Throws an error that names the field at fault. */
export function fromDraft(
  field: Field,
  draft: Draft,
  { path, required, partial }: Reading,
): JsonValue | undefined {
  const label = path || 'The input'
  if (!isTouched(field, draft)) {
    if (!required) return undefined
    if (field.default !== undefined) return field.default
    if (field.kind !== 'object' && field.kind !== 'list') {
      if (partial) return undefined
      throw new Error(`${label} is required.`)
    }
  }
  const { text = '', parts = [] } = draft
  switch (field.kind) {
    case 'text':
      return text
    case 'number': {
      const number = Number(text)
      if (!Number.isFinite(number)) throw new Error(`${label} must be a number, such as 12.5.`)
      // A long id would be rounded to another.
      const isWhole = field.integer || /^[+-]?\d+$/.test(text.trim())
      if (isWhole && !Number.isSafeInteger(number))
        throw new Error(`${label} must be a whole number of at most 15 digits.`)
      return number
    }
    case 'list':
      return parts.map(
        (part, index) =>
          fromDraft(field.item, part, { path: `${path}[${index}]`, required: true, partial }) ?? null,
      )
    case 'object': {
      const entries = field.properties.map(({ name, required, field }, index) => [
        name,
        fromDraft(field, parts[index] ?? {}, { path: path ? `${path}.${name}` : name, required, partial }),
      ])
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
    }
    default:
      try {
        return JSON.parse(text)
      } catch (error) {
        throw new Error(`${label} is not valid JSON. ${errorMessage(error)}`)
      }
  }
}
