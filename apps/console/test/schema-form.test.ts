import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Draft, emptyDraft, fromDraft, toDraft } from '../src/lib/form/draft.ts'
import { fieldOf } from '../src/lib/form/fields.ts'

const order = fieldOf({
  type: 'object',
  required: ['id'],
  properties: {
    id: { type: 'string' },
    count: { type: 'integer' },
    urgent: { type: 'boolean' },
    tags: { type: 'array', items: { type: 'string' } },
    address: {
      type: 'object',
      required: ['city'],
      properties: { city: { type: 'string' }, zip: { type: 'string' } },
    },
    extra: {},
  },
})
const read = (draft: Draft, field = order) => fromDraft(field, draft, { path: '', required: true })
const entered = (...parts: Draft[]) => read({ parts })

describe('reading a form', () => {
  it('omits optional fields that nobody touched', () => {
    expect(entered({ text: 'A1' })).toStrictEqual({ id: 'A1' })
  })

  it('keeps 0, false, an empty text and an empty list', () => {
    expect(entered({ text: '' }, { text: '0' }, { text: 'false' }, { parts: [] })).toStrictEqual({
      id: '',
      count: 0,
      urgent: false,
      tags: [],
    })
  })

  it('refuses a long id in a number, rather than round it', () => {
    const field = fieldOf({ type: 'number' })
    expect(() => read({ text: '9400111899223197428490' }, field)).toThrow('at most 15 digits')
    expect(read({ text: '6.02e23' }, field)).toBe(6.02e23)
  })

  it('names the field at fault', () => {
    const id = { text: 'A1' }
    expect(() => read(emptyDraft(order))).toThrow('id is required')
    expect(() => entered(id, { text: '1,5' })).toThrow('count must be a number')
    expect(() => entered(id, { text: '9007199254740993' })).toThrow('count must be a whole number')
    expect(() => entered(id, {}, {}, {}, { parts: [{}, { text: '0150' }] })).toThrow(
      'address.city is required',
    )
    expect(() => entered(id, {}, {}, {}, {}, { text: '{' })).toThrow('extra is not valid JSON')
  })

  it('fills a required field from its default, and leaves an optional one to the server', () => {
    const limit = { type: 'number', default: 5 }
    const field = fieldOf({ type: 'object', required: ['a'], properties: { a: limit, b: limit } })
    expect(read(emptyDraft(field), field)).toStrictEqual({ a: 5 })
  })

  it('gives back exactly the value that it was shown', async () => {
    const value = fc.record(
      {
        id: fc.string(),
        count: fc.integer(),
        urgent: fc.boolean(),
        tags: fc.array(fc.string()),
        address: fc.record({ city: fc.string(), zip: fc.string() }, { requiredKeys: ['city'] }),
        extra: fc.json().map((text) => JSON.parse(text)),
      },
      { requiredKeys: ['id'] },
    )
    await fc.assert(
      fc.property(value, (given) => {
        expect(read(toDraft(order, given) ?? {})).toEqual(given)
      }),
      { seed: 1 },
    )
  })

  it('refuses to show a value that it would lose part of', () => {
    expect(toDraft(order, { id: 'A1', unknown: 1 })).toBeUndefined()
    expect(toDraft(order, { id: null })).toBeUndefined()
  })
})

it.each([
  [{ anyOf: [{ type: 'object', properties: {} }, { type: 'string' }] }, 'json'],
  [{ $ref: '#/$defs/node' }, 'json'],
  [{ type: 'object', additionalProperties: { type: 'string' } }, 'json'],
  [undefined, 'json'],
  [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, 'text'],
  [{ type: ['number', 'null'] }, 'number'],
  [{ anyOf: [{ const: 'a' }, { const: 'b' }] }, 'choice'],
])('edits %j as %s', (schema, kind) => {
  expect(fieldOf(schema).kind).toBe(kind)
})
