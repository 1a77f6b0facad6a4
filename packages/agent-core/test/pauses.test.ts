import { expect, test } from 'vitest'
import { z } from 'zod'
import { askQuestion, ToolApprovalRequiredError } from '../src/index.ts'
import { builder, calling, never, spyTool } from './helpers.ts'

test('gives a rejected call and the free one beside it a result each', async () => {
  const [send, lookup] = [spyTool('send', { approval: true }), spyTool('lookup')]
  const agent = builder(calling({ name: 'send' }, { name: 'lookup' }))
    .tools([send, lookup])
    .build()
  const { output } = await agent
    .prompt('Go')
    .approvals(() => ({ approved: false, reason: 'Not today' }))
    .send()
  expect(output).toBe('The call was rejected: Not today|lookup ran')
  expect([send.spy.mock.calls.length, lookup.spy.mock.calls.length]).toEqual([0, 1])
})

test('fails a gated call that has no handler, inside a sub-agent too', async () => {
  const send = spyTool('send', { approval: true })
  const child = builder(calling({ name: 'send' }), 'child')
    .tool(send)
    .build()
  const parent = builder(calling({ name: 'child', args: { prompt: 'Go' } }))
    .tool(child.asTool())
    .build()
  for (const agent of [child, parent])
    await expect(agent.prompt('Go').send()).rejects.toThrow(ToolApprovalRequiredError)
  expect(send.spy).not.toHaveBeenCalled()
  expect(
    (
      await parent
        .prompt('Go')
        .approvals(() => true)
        .send()
    ).output,
  ).toBe('send ran')
})

test('does not run a call whose policy throws', async () => {
  const send = spyTool('send', { approval: { when: () => Promise.reject(new Error('Policy is down')) } })
  expect(
    (
      await builder(calling({ name: 'send' }))
        .tool(send)
        .build()
        .prompt('Go')
        .send()
    ).output,
  ).toMatch('Policy is down')
  expect(send.spy).not.toHaveBeenCalled()
})

test('checks edited arguments again, and tells the model of them', async () => {
  const pay = spyTool('pay', {
    approval: true,
    input: z.object({ amount: z.number() }),
    execute: ({ amount }) => `paid ${amount}`,
  })
  const run = (args) =>
    builder(calling({ name: 'pay', args: { amount: 90 } }))
      .tool(pay)
      .build()
      .prompt('Go')
      .approvals(() => ({ approved: true, args }))
      .send()
  expect((await run({ amount: 5 })).output).toMatch(/edited the arguments to \{"amount":5\}.*\npaid 5$/)
  expect((await run({ amount: 'all' })).output).toMatch(/ToolCallError: amount/)
  expect(pay.spy).toHaveBeenCalledTimes(1)
})

test('times out a handler that never decides', async () => {
  const agent = builder(calling({ name: 'send' }))
    .tool(spyTool('send', { approval: { timeoutMs: 10 } }))
    .build()
  expect((await agent.prompt('Go').approvals(never).send()).output).toMatch('Nobody approved')
})

test('asks a question, given bare or in a list', async () => {
  const question = { question: 'Which?', choices: ['a', { label: 'B', value: 'b' }] }
  for (const args of [question, { questions: [question] }]) {
    const { output } = await builder(calling({ name: 'ask_question', args }))
      .tool(askQuestion)
      .build()
      .prompt('Go')
      .questions(({ questions }) =>
        questions.map(({ id, choices }) => ({ questionId: id, answer: choices[1].value })),
      )
      .send()
    expect(JSON.parse(output)).toEqual({ answers: [{ questionId: 'question_1', answer: 'b' }] })
  }
})
