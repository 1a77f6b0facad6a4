import { AgentBuilder, toAgent } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { contains, runEvalSuite, toolUse } from '@greenroom/agent-evals'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { z as z3 } from 'zod/v3'
import { calling, databasePath, readUntil, sdkModel, startStudio } from './studio.ts'

const isPaused = ({ status }) => status === 'paused'
const never = () => new Promise(() => {})
/** Settings under which a tool gets neither the signal nor the messages that the agent was given. */
const untraceable = {
  timeout: 60_000,
  prepareCall: (call) => ({ ...call, messages: call.messages.map((message) => ({ ...message })) }),
}
const patience = { timeout: 20_000 }

describe.each(['v3', 'v4'])('a ToolLoopAgent, %s', async (version) => {
  const { ToolLoopAgent, Output, tool, hasToolCall } = await import(`ai-${version}`)
  const agentOf = (script, settings) =>
    new ToolLoopAgent({ id: 'sdk', model: sdkModel(version, script, { modelId: 'small' }), ...settings })
  const toolOf = (execute, fields) => tool({ inputSchema: z.object({ n: z.number() }), execute, ...fields })
  const pay = { name: 'pay', args: { n: 2 } }
  const go = { agentId: 'sdk', message: 'Go' }
  const withContext = (context) =>
    version === 'v3' ? { experimental_context: context } : { toolsContext: { pay: context } }
  const contextOf = (options) => options.experimental_context ?? options.context

  test('streams, keeps a session and leaves a trace with usage and cost', async () => {
    const usage = { input: 10, output: 5 }
    const script = ({ results, messages }) =>
      results.length
        ? {
            reasoning: 'Hm.',
            text: `${results[0].text} after ${messages.map(({ role }) => role[0]).join('')}`,
            usage,
          }
        : { calls: [pay], usage }
    const agent = agentOf(script, {
      instructions: 'Be brief.',
      tools: { pay: toolOf(({ n }) => ({ paid: n })) },
    })
    const models = [{ id: 'small', price: { input: 1e6, output: 0 } }]
    const providers = [{ id: 'scripted', models, createCompletionModel: () => scriptedModel('Other') }]
    const { api } = await startStudio([agent], { models: { providers, default: 'scripted:other' } })
    const { id: sessionId } = await api.createSession({ agentId: 'sdk' })

    const events = await readUntil(await api.runAgent({ ...go, sessionId, stream: true }), () => false)
    const deltas = (type) => events.filter((event) => event.type === type).map(({ delta }) => delta)
    expect(deltas('reasoning_delta')).toEqual(['Hm.'])
    expect(deltas('text_delta')).toEqual(['{"paid":2}', ' after', ' suat'])
    expect(events.at(-1)).toMatchObject({ type: 'final', usage: { totalTokens: 30 }, cost: 20 })

    const { output, trace } = await api.runAgent({ ...go, sessionId })
    expect(output).toBe('{"paid":2} after suatauat')
    const generation = {
      kind: 'generation',
      usage: { totalTokens: 15 },
      cost: 10,
      metadata: { modelId: 'small' },
    }
    const { observations } = await api.getTrace({ traceId: trace.traceId })
    expect(observations.filter(({ kind }) => kind !== 'agent')).toMatchObject([
      generation,
      { kind: 'tool', input: { n: 2 }, output: { paid: 2 } },
      generation,
    ])
    expect(await api.getSession({ sessionId })).toMatchObject({ totalTokens: 60, cost: 40 })
    await expect(api.runAgent({ ...go, model: 'scripted:other' })).rejects.toThrow(/only its own model/)
  })

  test('lists its tools under the id that it is given, and runs one directly', async () => {
    const tools = { pay: toolOf(({ n }) => n * 2, { needsApproval: true }), done: toolOf(undefined) }
    const { api } = await startStudio([{ id: 'billing', agent: agentOf('Hi', { id: undefined, tools }) }])
    expect((await api.listAgentTools({ agentId: 'billing' })).tools.map(({ name }) => name)).toEqual([
      'done',
      'pay',
    ])
    expect(await api.getAgentRuntime({ agentId: 'billing' })).toMatchObject({ hasOwnLoop: true })
    const run = (toolName) => api.runTool({ agentId: 'billing', toolName, args: { n: 4 } })
    expect(await run('pay')).toMatchObject({ status: 'success', result: 8 })
    expect((await run('done')).error.message).toMatch(/no execute function/)
  })

  test('may have a tool whose schema cannot describe itself', async () => {
    const inputSchema = z3.object({ n: z3.number().transform((n) => n * 10) })
    const tools = { pay: toolOf(({ n }) => n, { inputSchema }) }
    const { api } = await startStudio([agentOf(calling(pay), { tools })])
    expect((await api.runAgent(go)).output).toBe('20')
    const run = (args) => api.runTool({ agentId: 'sdk', toolName: 'pay', args })
    expect((await run({ n: 4 })).result).toBe(40)
    expect(JSON.stringify(await run({}).catch(({ message }) => message))).toContain('n: Required')
    // Our own loop would have nothing to show the model.
    expect(() => new AgentBuilder('own', scriptedModel('Hi')).tools(tools).build()).toThrow(
      'cannot describe itself',
    )
  })

  test('takes decisions after a restart, and gives an approved tool its context', async () => {
    const execute = vi.fn(({ n }, options) => `${n} by ${contextOf(options).user}`)
    const calls = [pay, { name: 'pay', args: { n: 3 } }, { name: 'pay', args: { n: 1 } }]
    const inputSchema = z.object({ n: z.number().transform((n) => n * 10) })
    const agent = agentOf(calling(...calls), {
      tools: { pay: toolOf(execute, { inputSchema, needsApproval: ({ n }) => n > 10 }) },
      experimental_toolApprovalSecret: 'secret',
      ...withContext({ user: 'ada' }),
    })
    const path = databasePath()
    const first = await startStudio([agent], { path })
    const [{ runId }] = await readUntil(await first.api.runAgent({ ...go, stream: true }), isPaused)
    await first.studio.close()
    expect(execute).toHaveBeenCalledOnce()

    const { api } = await startStudio([agent], { path })
    const { approvals } = await api.listApprovals({ status: 'pending' })
    await api.decideApproval({ approvalId: approvals[0].id, approved: true })
    await api.decideApproval({ approvalId: approvals[1].id, approved: false, reason: 'Too much' })
    const events = await readUntil(await api.followRun({ runId }), () => false)
    expect(events.at(-1).output.split('|').sort()).toEqual([
      '10 by ada',
      '20 by ada',
      'The call was rejected: Too much',
    ])
    expect(execute).toHaveBeenCalledTimes(2)
  })

  test('runs with the arguments that a person edited, and tells the model', async () => {
    const agent = agentOf(calling(pay), {
      tools: { pay: toolOf(({ n }) => n, { needsApproval: true }) },
      ...untraceable,
    })
    const request = toAgent(agent).prompt('Go')
    const { output } = await request.approvals(() => ({ approved: true, args: { n: 7 } })).send()
    expect(output).toMatch(/edited the arguments to \{"n":7\}.*\n7$/)
  })

  test.each([
    ['its own tools', (tools) => ({ tools })],
    ['a timeout', (tools) => ({ tools, timeout: 60_000 })],
    ['a timeout and new messages', (tools) => ({ tools, ...untraceable })],
    ['tools from prepareCall', (tools) => ({ prepareCall: (call) => ({ ...call, tools }) })],
  ])('stores a start before the tool runs, and never repeats it: %s', async (_, settings) => {
    const stored = []
    const execute = vi.fn(async () => {
      const { items } = await first.stores.runs.list({ limit: 1 })
      stored.push(...(await first.stores.runs.events(items[0].id)))
      await never()
    })
    const agent = agentOf(calling(pay), settings({ pay: toolOf(execute) }))
    const path = databasePath()
    const first = await startStudio([agent], { path })
    const [{ runId }] = await readUntil(await first.api.runAgent({ ...go, stream: true }), () => true)
    await vi.waitFor(() => expect(stored.at(-1)?.type).toBe('tool_start'), patience)
    await first.studio.close()

    const { api } = await startStudio([agent], { path })
    const events = await readUntil(await api.resumeRun({ runId, stream: true }), () => false)
    expect(events.at(-1).output).toMatch(/outcome unknown/)
    expect(execute).toHaveBeenCalledOnce()
  })

  test('aborts its tool and calls no model after a cancel', async () => {
    const execute = vi.fn(never)
    const script = vi.fn(calling(pay))
    const { api } = await startStudio([agentOf(script, { tools: { pay: toolOf(execute) } })])
    const [{ runId }] = await readUntil(await api.runAgent({ ...go, stream: true }), () => true)
    await vi.waitFor(() => expect(execute).toHaveBeenCalled(), patience)
    expect(await api.cancelRun({ runId })).toMatchObject({ status: 'cancelled' })
    expect(execute.mock.calls[0][1].abortSignal.aborted).toBe(true)
    await api.getRun({ runId })
    expect(script).toHaveBeenCalledOnce()
  })

  test('keeps stopWhen, prepareStep, call options and its own callbacks', async () => {
    const seen = []
    const steps = []
    const script = ({ step, toolNames, messages }) => {
      seen.push([toolNames, messages[0].text])
      return { text: `Step ${step}`, calls: [step ? { name: 'finish', args: { n: 0 } } : pay] }
    }
    const agent = agentOf(script, {
      tools: { pay: toolOf(() => new Date(0)), finish: toolOf(() => 'Finished') },
      stopWhen: hasToolCall('finish'),
      prepareStep: ({ stepNumber }) => ({ activeTools: [stepNumber ? 'finish' : 'pay'] }),
      callOptionsSchema: z.object({ tier: z.string() }),
      prepareCall: ({ options, ...call }) => ({ ...call, instructions: options.tier }),
      onStepFinish: ({ toolResults }) => void steps.push(toolResults[0].output),
    })
    const { output } = await toAgent(agent)
      .prompt('Go')
      .withMetadata({ options: { tier: 'gold' } })
      .send()
    expect(seen).toEqual([
      [['pay'], 'gold'],
      [['finish'], 'gold'],
    ])
    expect(steps).toEqual([new Date(0), 'Finished'])
    expect(output).toBe('Step 1')
  })

  test('fails when the answer does not fit its output, the model fails or maxTurns is spent', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    const output = Output.object({ schema: z.object({ n: z.number() }) })
    const ask = (script, settings) => toAgent(agentOf(script, settings)).prompt('Go')
    expect((await ask('{"n":1}', { output }).send()).output).toBe('{"n":1}')
    await expect(ask('{"n":"x"}', { output }).send()).rejects.toThrow(/did not match schema/)
    await expect(ask({ text: 'So', error: new Error('Overloaded') }).send()).rejects.toThrow('Overloaded')
    const endless = ask(() => ({ calls: [pay] }), { tools: { pay: toolOf(() => 1) } })
    await expect(endless.maxTurns(2).send()).rejects.toThrow(/no answer after 2/)
    logged.mockRestore()
  })

  test('gives each call one result, whatever became of it', async () => {
    const tools = {
      pay: toolOf(() => Promise.reject(new Error('No funds'))),
      card: toolOf(() => ({ pin: 1234 }), { toModelOutput: () => ({ type: 'text', value: 'Hidden' }) }),
      done: toolOf(undefined),
    }
    const calls = [
      pay,
      { name: 'pay', args: { n: 'x' } },
      { name: 'nope' },
      { ...pay, name: 'card' },
      { ...pay, name: 'done' },
    ]
    const { messages } = await toAgent(agentOf(calling(...calls), { tools }))
      .prompt('Go')
      .send()
    const results = messages.slice(2).map(({ content: [part] }) => [part.id, part.content[0].text])
    expect(results.sort().map(([, text]) => text)).toEqual(
      [/No funds/, /Invalid input/, /unavailable tool/, /^Hidden$/, /no execute function/].map((text) =>
        expect.stringMatching(text),
      ),
    )
  })

  test('is an eval target whose tools can be mocked', async () => {
    const execute = vi.fn()
    const { results } = await runEvalSuite({
      name: 'Payments',
      target: agentOf(calling(pay), { tools: { pay: toolOf(execute, { needsApproval: true }) } }),
      cases: [{ input: 'Go', expected: '{"paid":9}', expectedTools: ['pay'] }],
      metrics: [contains(), toolUse()],
      mocks: { pay: { paid: 9 } },
      approvals: { pay: true },
    })
    expect(results).toMatchObject([{ outcome: 'pass' }])
    expect(execute).not.toHaveBeenCalled()
  })

  test('keeps runs apart that share a tool, and still works on its own', async () => {
    const script = ({ prompt, results }) =>
      results[0]?.text ?? { calls: [{ name: 'pay', args: { n: +prompt } }] }
    const agent = agentOf(script, { tools: { pay: toolOf(({ n }) => `paid ${n}`) } })
    const runs = [1, 2, 3].map((n) => toAgent(agent).prompt(`${n}`).send())
    const alone = await agent.stream({ prompt: '4' })
    const outputs = [...(await Promise.all(runs)).map(({ output }) => output), await alone.text]
    expect(outputs).toEqual(['paid 1', 'paid 2', 'paid 3', 'paid 4'])
  })

  test('is forked with its recorded results, exported and imported', async () => {
    const execute = vi.fn(({ n }) => `paid ${n}`)
    const script = ({ prompt, results }) =>
      results[0]?.text ?? { calls: [{ name: 'pay', args: { n: prompt.length } }] }
    const { api } = await startStudio([agentOf(script, { tools: { pay: toolOf(execute) } })])
    const { runId, usage } = await api.runAgent(go)
    expect((await api.forkRun({ runId, message: 'Do' })).output).toBe('paid 2')
    expect((await api.forkRun({ runId, turn: 2 })).output).toBe('paid 2')
    expect(execute).toHaveBeenCalledOnce()
    await expect(api.forkRun({ runId, instructions: 'Be rude' })).rejects.toThrow(/instructions/)

    const live = await api.forkRun({ runId, message: 'Again', stream: true })
    const asked = (await readUntil(live, isPaused)).find(({ approval }) => approval)
    await api.decideApproval({ approvalId: asked.approval.id, approved: true })
    expect((await readUntil(await api.followRun({ runId: live.runId }), () => false)).at(-1).output).toBe(
      'paid 5',
    )
    expect(await api.importRun(await (await api.exportRun({ runId })).json())).toMatchObject({ usage })
  })

  test("serves as another agent's tool", async () => {
    const inner = toAgent(
      agentOf(calling(pay), { tools: { pay: toolOf(() => 'Paid', { needsApproval: true }) } }),
    )
    const outer = new AgentBuilder('outer', scriptedModel(calling({ name: 'sdk', args: { prompt: 'Pay' } })))
    const request = outer.tool(inner.asTool()).build().prompt('Go')
    expect((await request.approvals(() => true).send()).output).toBe('Paid')
  })

  test.runIf(version === 'v4')('follows toolApproval', async () => {
    const names = ['ask', 'deny', 'allow']
    const tools = Object.fromEntries(names.map((name) => [name, toolOf(() => `${name} ran`)]))
    const toolApproval = {
      ask: { type: 'user-approval', reason: 'Costly' },
      deny: { type: 'denied', reason: 'Never' },
      allow: 'approved',
    }
    const agent = agentOf(calling(...names.map((name) => ({ ...pay, name }))), { tools, toolApproval })
    const decide = vi.fn(() => true)
    const { output } = await toAgent(agent).prompt('Go').approvals(decide).send()
    expect(output.split('|').sort()).toEqual(['Never', 'allow ran', 'ask ran'])
    expect(decide.mock.calls).toMatchObject([[{ toolName: 'ask', reason: 'Costly' }]])
  })
})
