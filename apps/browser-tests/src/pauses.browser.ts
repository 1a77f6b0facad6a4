import { AgentBuilder, askQuestion, createTool, PipelineBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import type { JsonValue } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import { press, say } from './harness/chat.ts'
import { startStudio } from './harness/studio.ts'

/** An agent that calls one tool and then repeats what the tool told it. */
function caller(name: string, args: JsonValue) {
  const model = scriptedModel(({ results: [result] }) =>
    result ? `Told: ${result.text}` : { calls: [{ name, args }] },
  )
  return new AgentBuilder('support', model)
}

async function startRefunds() {
  const refunds: unknown[] = []
  const refund = createTool({
    name: 'refund',
    description: 'Refund an order',
    input: {
      type: 'object',
      required: ['amount'],
      properties: {
        amount: { type: 'number', maximum: 100 },
        notify: { type: 'boolean' },
        note: { type: 'string' },
        tags: { type: 'array', items: { type: 'string' } },
      },
    },
    approval: true,
    execute: (args) => `refund number ${refunds.push(args)}`,
  })
  return { refunds, studio: await startStudio([caller('refund', { amount: 80 }).tool(refund).build()]) }
}

it('brings a pending approval back after a restart, and runs the tool once', async () => {
  const { studio, refunds } = await startRefunds()
  const page = await studio.open('/playground')
  await say(page, 'Refund me')
  await page.getByRole('link', { name: 'Inbox 1' }).waitFor()
  await studio.restart()
  await page.reload()
  await press(page, 'Approve')
  await page.getByText('Told: refund number 1').waitFor()
  await page.getByRole('link', { name: 'Inbox', exact: true }).waitFor()
  expect(refunds).toEqual([{ amount: 80 }])
})

it('keeps a half-written reason through a restart, and gives it to the model', async () => {
  const { studio, refunds } = await startRefunds()
  const page = await studio.open('/playground')
  await say(page, 'Refund me')
  await page.getByLabel('Reason').fill('Past the return window')
  await studio.restart()
  await press(page, 'Reject')
  await page.getByText(/Told: .*Past the return window/).waitFor()
  expect(refunds).toEqual([])
})

it('refuses bad edits, and sends good ones with their falsy values and without untouched fields', async () => {
  const { studio, refunds } = await startRefunds()
  const page = await studio.open('/playground')
  await say(page, 'Refund me')
  await press(page, 'Edit arguments')
  await page.getByLabel('amount').fill('500')
  await press(page, 'Approve with edits')
  expect(await page.getByRole('alert').innerText()).toContain('amount')
  await page.getByLabel('amount').fill('0')
  await page.getByLabel('notify').selectOption('false')
  await page.getByLabel('note', { exact: true }).fill('x')
  await page.getByLabel('note', { exact: true }).clear()
  await press(page, 'Approve with edits')
  await page.getByText(/Told: /).waitFor()
  expect(refunds).toStrictEqual([{ amount: 0, notify: false, note: '' }])
})

it('edits arguments as JSON when the schema is a union', async () => {
  const input = {
    anyOf: [
      { type: 'object', required: ['id'] },
      { type: 'object', required: ['email'] },
    ],
  }
  const find = createTool({
    name: 'find',
    description: 'Find a customer',
    input,
    approval: true,
    execute: (args) => args,
  })
  const page = await (await startStudio([caller('find', { id: 1 }).tool(find).build()])).open('/playground')
  await say(page, 'Find me')
  await press(page, 'Edit arguments')
  expect(JSON.parse(await page.getByLabel('Input').inputValue())).toEqual({ id: 1 })
  await page.getByLabel('Input').fill('{"id": 2}')
  await press(page, 'Approve with edits')
  await page.getByText(/Told: .*"id":2/s).waitFor()
})

it('gathers runs started elsewhere in the Inbox, and stays on the one just settled', async () => {
  const { studio, refunds } = await startRefunds()
  const page = await studio.open('/inbox')
  await page.getByText('Nothing is waiting for you').waitFor()
  for (const [index, message] of ['First', 'Second'].entries()) {
    await studio.client.runAgent({ agentId: 'support', message, stream: true })
    await page.getByRole('link', { name: `Inbox ${index + 1}` }).waitFor()
  }
  await press(page, 'Approve')
  await page.getByText('Told: refund number 1').waitFor()
  await page.getByRole('link', { name: 'Inbox 1' }).waitFor()
  expect(refunds).toHaveLength(1)

  await page.getByRole('link', { name: /Approve refund/ }).click()
  await page.getByRole('link', { name: 'Second' }).waitFor()
  await press(page, 'Stop')
  await page.getByText('Nothing else is waiting').waitFor()
  expect(refunds).toHaveLength(1)
})

it('answers questions by choice and in free text', async () => {
  const questions = [
    { question: 'Which size?', choices: ['Small', 'Large'] },
    { question: 'Which colour?', choices: ['Red'] },
  ]
  const studio = await startStudio([caller('ask_question', { questions }).tool(askQuestion).build()])
  const page = await studio.open('/playground')
  await say(page, 'Swap it')
  await page.getByLabel('Large').check()
  expect(await page.getByRole('button', { name: 'Answer' }).isDisabled()).toBe(true)
  await page.getByRole('group', { name: 'Which colour?' }).getByRole('textbox').fill('Teal')
  await press(page, 'Answer')
  await page.getByText(/Told: .*Large.*Teal/).waitFor()
})

it('shows an approval that waits behind a full page of decided ones', async () => {
  const tool = createTool({ name: 'go', description: 'Goes', approval: true, execute: () => 'Gone' })
  const model = scriptedModel(({ results }) => ({
    calls: Array.from({ length: results.length ? 1 : 200 }, () => ({ name: 'go' })),
  }))
  const agent = new AgentBuilder('many', model).tool(tool).toolConcurrency(200).build()
  const { client, open } = await startStudio([
    new PipelineBuilder((text: string) => text, { id: 'p' }).prompt(agent).build(),
  ])
  const pending = async () => (await client.listApprovals({ status: 'pending' })).approvals
  await client.runPipeline({ pipelineId: 'p', input: 'Go', stream: true })
  await expect.poll(pending, { timeout: 20_000 }).toHaveLength(200)
  const first = await pending()
  await Promise.all(first.map(({ id }) => client.decideApproval({ approvalId: id, approved: true })))
  await expect.poll(pending, { timeout: 20_000 }).toHaveLength(1)
  const page = await open(`/runs/${first[0]?.runId}`)
  await page.getByRole('button', { name: 'Approve' }).waitFor()
})
