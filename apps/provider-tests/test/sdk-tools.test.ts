import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'

describe.each(['v3', 'v4'])('AI SDK tools, %s', async (version) => {
  const { tool, jsonSchema, zodSchema } = await import(`ai-${version}`)
  const run = (double, args) => {
    const model = scriptedModel(({ results }) => results[0]?.text ?? { calls: [{ name: 'double', args }] })
    return new AgentBuilder('agent', model).tools({ double }).build().prompt('Go')
  }
  const schemas = {
    zod: z.object({ n: z.number() }),
    zodSchema: zodSchema(z.object({ n: z.number() })),
    jsonSchema: jsonSchema({ type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }),
  }

  test.each(Object.entries(schemas))('runs and validates with %s', async (_, inputSchema) => {
    const double = tool({ inputSchema, execute: ({ n }) => n * 2 })
    expect((await run(double, { n: 2 }).send()).output).toBe('4')
    expect((await run(double, { n: 'two' }).send()).output).toMatch(/^ToolCallError/)
  })

  test.each([
    [({ input, output }) => ({ type: 'text', value: `${input.n} gives ${output.n}` }), '2 gives 4'],
    [async ({ output }) => ({ type: 'json', value: { n: output.n } }), '{"n":4}'],
    [() => ({ type: 'content', value: [{ type: 'text', text: 'Four' }] }), 'Four'],
    [() => ({ type: 'execution-denied', reason: 'Not for you' }), 'Not for you'],
  ])('gives the model only what toModelOutput makes (%#)', async (toModelOutput, read) => {
    const execute = ({ n }) => ({ n: n * 2, pin: 1234 })
    const double = tool({ inputSchema: schemas.zod, execute, toModelOutput })
    expect((await run(double, { n: 2 }).send()).output).toBe(read)
  })

  test('keeps needsApproval, and takes the last of several results', async () => {
    async function* execute({ n }) {
      yield 'working'
      yield n * 2
    }
    const double = tool({ inputSchema: schemas.zod, needsApproval: ({ n }) => n > 5, execute })
    expect((await run(double, { n: 2 }).send()).output).toBe('4')
    expect(
      (
        await run(double, { n: 6 })
          .approvals(() => false)
          .send()
      ).output,
    ).toBe('The call was rejected.')
  })
})
