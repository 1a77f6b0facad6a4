import { expect, it } from 'vitest'
import { firstToShow, type Span, spanRows } from '../src/lib/traces/span-tree.ts'

function span(id: string, parentObservationId?: string, status: Span['status'] = 'success'): Span {
  return {
    id,
    parentObservationId,
    status,
    kind: 'tool',
    name: id,
    turn: 1,
    startedAt: '2026-01-01T00:00:00Z',
  }
}

const spans = [
  span('root', undefined, 'error'),
  span('a', 'root'),
  span('b', 'root', 'error'),
  span('a1', 'a'),
  span('orphan', 'gone'),
]
const outline = (...args: Parameters<typeof spanRows>) =>
  spanRows(...args).map((row) => '-'.repeat(row.depth) + row.span.id)

it('puts children under their parent, and keeps a span whose parent is missing', () => {
  expect(outline(spans, new Set())).toEqual(['root', '-a', '--a1', '-b', 'orphan'])
})

it('hides what is under a collapsed span, unless a filter finds it', () => {
  expect(outline(spans, new Set(['a']))).toEqual(['root', '-a', '-b', 'orphan'])
  expect(outline(spans, new Set(['a']), ({ id }) => id === 'a1')).toEqual(['root', '-a', '--a1'])
})

it('opens a failed trace at the cause', () => {
  expect(firstToShow(spans, true)?.id).toBe('b')
  expect(firstToShow(spans, false)?.id).toBe('root')
})
