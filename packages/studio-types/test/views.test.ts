import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  AgentRunBody,
  clip,
  createValidator,
  ResumeFilter,
  reduceTranscript,
  repairHistory,
  toolCallsOf,
  transcriptOfMessages,
  userMessage,
} from '../src/index.ts'

const seed = { seed: 1, numRuns: 300 }
const call = (id) => ({ type: 'tool_call', id, function: { name: 'tool', arguments: {} } })
const result = (id) => ({ type: 'tool_result', id, content: [{ type: 'text', text: id }] })

describe('repairHistory', () => {
  const ids = fc.uniqueArray(fc.constantFrom('a', 'b', 'c'))
  const message = fc.oneof(
    fc.constant(userMessage('Hi')),
    ids.map((each) => ({ role: 'assistant', content: each.map(call) })),
    fc.boolean().map((partial) => ({ role: 'assistant', content: [{ type: 'text', text: 'Hm' }], partial })),
    ids.map((each) => ({ role: 'tool', content: each.map(result) })),
  )

  test('leaves every call with exactly one result, right after it', async () => {
    const property = fc.property(fc.array(message), (history) => {
      const repaired = repairHistory(history)
      repaired.forEach((each, index) => {
        const next = repaired[index + 1]
        expect(next?.role === 'tool' ? next.content.map(({ id }) => id) : []).toEqual(
          toolCallsOf(each).map(({ id }) => id),
        )
      })
      expect(repaired[0]?.role).not.toBe('tool')
      expect(repaired.flatMap(toolCallsOf)).toEqual(history.flatMap(toolCallsOf))
    })
    await fc.assert(property, seed)
  })

  test('drops a result whose call fell outside the window', () => {
    const answer = { role: 'assistant', content: [{ type: 'text', text: 'Done' }] }
    expect(repairHistory([{ role: 'tool', content: [result('b')] }, answer])).toEqual([answer])
  })
})

test('ResumeFilter joins attachments that break anywhere into one stream', async () => {
  const turn = fc.array(fc.string({ minLength: 1 }), { maxLength: 5 })
  const property = fc.property(
    fc.array(turn, { minLength: 1, maxLength: 4 }),
    fc.array(fc.tuple(fc.nat(12), fc.boolean())),
    (turns, breaks) => {
      const attach = (after, merged) =>
        turns.slice(after).flatMap((deltas, index) => [
          ...(merged && deltas.length ? [deltas.join('')] : deltas).map((delta) => ({
            type: 'text_delta',
            turn: 1,
            delta,
          })),
          { type: 'session_log' },
          { type: 'turn_end', seq: after + index + 1 },
        ])
      const filter = new ResumeFilter()
      const passed = [...breaks, [Number.POSITIVE_INFINITY, true]].flatMap(([length, merged]) => {
        filter.rewind()
        return attach(filter.seq, merged)
          .slice(0, length)
          .flatMap((event) => filter.pass(event) ?? [])
      })
      const spell = (events) => events.map((event) => event.delta ?? `\n${event.type}${event.seq}\n`).join('')
      expect(spell(passed)).toBe(spell(attach(0, false)))
    },
  )
  await fc.assert(property, seed)
})

test('a transcript of messages joins each call with its result', () => {
  const messages = [
    userMessage('Hi'),
    { role: 'assistant', content: [call('a')] },
    { role: 'tool', content: [result('a')] },
  ]
  expect(transcriptOfMessages(messages)).toMatchObject([
    { entryId: 0, text: 'Hi' },
    { entryId: 1, kind: 'tool', result: 'a' },
  ])
})

test('clip never splits a character', async () => {
  await fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      (text) => clip(text, 5).length <= 5 && clip(text, 5).isWellFormed(),
    ),
    seed,
  )
})

describe('createValidator', () => {
  const validate = createValidator(AgentRunBody, 'The body')

  test.each([
    [[], 'The body must be object.'],
    [{ message: 5 }, 'message must be string or object.'],
    [{ message: { role: 'user' } }, 'message.content is required.'],
    [{ message: { role: 'user', content: [null] } }, 'message.content[0] must be object.'],
    [
      { messages: [{ role: 'user', content: [{ type: 'video' }] }] },
      'messages[0].content[0].type must be "text" or "image" or "document".',
    ],
    [{ message: 'Hi', maxTurns: '3' }, 'maxTurns must be integer.'],
  ])('names the field in %j', (body, sentence) => {
    expect(validate(body)).toBe(sentence)
  })

  test('never throws', async () => {
    const property = fc.property(fc.jsonValue(), (message) =>
      [undefined, true].includes(validate({ message })?.startsWith('message')),
    )
    await fc.assert(property, seed)
  })
})

test('a transcript keeps each source of a turn once, with or without text', () => {
  const transcript = []
  const source = { type: 'url', url: 'https://example.com/a' } as const
  reduceTranscript(transcript, { type: 'text_delta', turn: 1, delta: 'Cited.' })
  for (const turn of [1, 1, 2]) reduceTranscript(transcript, { type: 'source', turn, source })
  expect(transcript).toMatchObject([
    { text: 'Cited.', sources: [source] },
    { text: '', sources: [source] },
  ])
})
