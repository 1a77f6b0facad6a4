import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import {
  AGENT_RESULT_SIGNAL,
  CODING_RESULT_SIGNAL,
  codingResultSchema,
  defineAgent,
  defineStep,
  pauseUntilSignal,
  terminate,
} from '@greenroom/agent-steps'
import { createStepEngine } from '@greenroom/steps-engine'
import { SANDBOX_TOOL_METADATA } from '@greenroom/studio-types'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { serve as serveRuntime } from './harness.ts'

const waitMs = 20_000

async function serve(targets, { steps = {} } = {}) {
  const stepEngine = (context) => createStepEngine({ ...context, ...steps })
  const { client, post } = await serveRuntime(targets, { stepEngine })
  async function ended(runId) {
    for await (const _ of await client.followRun({ runId }));
    return client.getStepRun({ runId })
  }
  return { client, post, ended }
}

/** Pauses on what `launch` gives, and ends with the signal's payload. */
function pausing(signal, launch, { entry = undefined, resume = undefined } = {}) {
  const ask = defineStep({
    name: 'ask',
    inputSchema: entry,
    pause: { signal, resumeStep: 'end' },
    run: launch,
  })
  const end = defineStep({
    name: 'end',
    inputSchema: resume,
    terminal: true,
    run: async (input) => terminate(input),
  })
  return defineAgent({ name: 'flow', entry: 'ask', steps: { ask, end } })
}

const gate = pausing('go', async () => pauseUntilSignal({ signal: 'go' }), {
  entry: z.object({ amount: z.number().default(5) }),
  resume: z.object({ approved: z.boolean() }),
})

describe('routes', () => {
  it('describe an agent without running it', async () => {
    const { client } = await serve([gate])
    const { stepAgents } = await client.listStepAgents()
    expect(stepAgents).toMatchObject([
      { name: 'flow', manifest: { entry: 'ask' }, input: { example: { amount: 5 } } },
    ])
    expect(await client.getStepAgent({ name: 'flow' })).toEqual(stepAgents[0])
    await expect(client.getStepAgent({ name: 'other' })).rejects.toMatchObject({ code: 'not_found' })
    expect((await client.getConfig()).capabilities.steps?.enabled).toBe(true)
  })

  it('refuse input that fails the entry schema, and start nothing', async () => {
    const { client, post } = await serve([gate])
    const response = await post('/step-agents/flow/runs', { input: { amount: 'five' } })
    expect([response.status, await response.json()]).toMatchObject([
      400,
      { error: { code: 'bad_request', details: { issues: [{ path: ['amount'] }] } } },
    ])
    expect((await client.listRuns()).runs).toEqual([])
  })

  it('say paused in the reply, the stream and the stored run, and take one of two signals', async () => {
    const { client, post, ended } = await serve([gate])
    const response = await post('/step-agents/flow/runs', { waitMs })
    const { runId, status } = await response.json()
    expect([response.status, response.headers.get('x-run-id'), status]).toEqual([201, runId, 'paused'])
    expect((await client.getRun({ runId })).status).toBe('paused')
    const types: string[] = []
    for await (const event of await client.followRun({ runId })) {
      types.push(event.type)
      if (event.type === 'run_status' && event.status === 'paused') break
    }
    expect(types).toEqual(['run_start', 'step_start', 'step_end', 'step_wait', 'run_status'])
    expect((await client.listWaitingStepRuns()).runs).toMatchObject([{ runId }])
    await expect(client.resumeRun({ runId })).rejects.toMatchObject({ code: 'conflict' })

    const send = async (payload) =>
      (await post('/signals', { name: 'go', correlationId: runId, payload })).status
    expect(await send({ approved: 'yes' })).toBe(400)
    expect((await Promise.all([send({ approved: true }), send({ approved: true })])).sort()).toEqual([
      200, 409,
    ])
    expect(await ended(runId)).toMatchObject({ status: 'completed', output: { approved: true } })

    const { traceId, output } = await client.getRun({ runId })
    expect(output).toEqual({ approved: true })
    const { observations } = await client.getTrace({ traceId })
    expect(observations.map(({ name, status }) => `${name} ${status}`)).toEqual([
      'ask success',
      'signal: go success',
      'end success',
    ])
  })

  it('resume a failed step and cancel a run, as for any run', async () => {
    const ask = vi.fn(async () => pauseUntilSignal({ signal: 'go' })).mockRejectedValueOnce(new Error('down'))
    const { client } = await serve([pausing('go', ask)], { steps: { retry: { maxAttempts: 1 } } })
    const { runId, error } = await client.startStepRun({ name: 'flow', waitMs })
    expect(error?.message).toContain('down')
    expect((await client.resumeRun({ runId })).error).toBeUndefined()
    expect((await client.cancelRun({ runId })).status).toBe('cancelled')
  })
})

describe('jobs', () => {
  const coding = pausing(
    CODING_RESULT_SIGNAL,
    async ({ task }, ctx) => pauseUntilSignal(ctx.studio.models.coding.launch({ task })),
    { resume: codingResultSchema },
  )
  const delegating = pausing(AGENT_RESULT_SIGNAL, async (_, ctx) =>
    pauseUntilSignal(ctx.studio.agents.launch('coder', 'Go')),
  )

  function coder(script, approval = false) {
    const session = { id: 'box', provider: 'memory', workdir: '/', listFiles() {}, readFile() {} }
    const write = createTool({
      name: 'write',
      description: 'Write',
      input: z.object({}),
      approval,
      execute: () => 'Written',
    })
    return new AgentBuilder('coder', scriptedModel(script))
      .tools([{ ...write, [SANDBOX_TOOL_METADATA]: { session } }])
      .build()
  }
  const work = [{ calls: [{ name: 'write' }] }, 'Fixed it']

  it('run the coding agent and report what it did', async () => {
    const { client, ended } = await serve([coding, coder(work)], { steps: { codingAgent: 'coder' } })
    const { runId } = await client.startStepRun({ name: 'flow', input: { task: 'Fix it' } })
    expect((await ended(runId)).output).toMatchObject({
      status: 'completed',
      summary: 'Fixed it',
      result: { success: true, turns: 2, toolCallCount: 1 },
      executionEnvironment: { type: 'memory', id: 'box' },
    })
  })

  it('report a coding agent that fails', async () => {
    const broken = coder(() => {
      throw new Error('The provider is down')
    })
    const { client, ended } = await serve([coding, broken], { steps: { codingAgent: 'coder' } })
    const { runId } = await client.startStepRun({ name: 'flow', input: { task: 'Fix it' } })
    expect((await ended(runId)).output).toMatchObject({
      status: 'failed',
      error: { message: expect.stringContaining('provider is down') },
    })
  })

  it.each(['approve', 'cancel'])('wait while their agent waits for a person, who may %s', async (choice) => {
    const { client, ended } = await serve([delegating, coder(work, true)])
    const { runId } = await client.startStepRun({ name: 'flow' })
    const pending = async () => (await client.listApprovals({ status: 'pending' })).approvals[0]
    const approval = await vi.waitUntil(pending, { timeout: waitMs })
    if (choice === 'approve') {
      await client.decideApproval({ approvalId: approval.id, approved: true })
      expect((await ended(runId)).output).toMatchObject({ status: 'completed', output: 'Fixed it' })
    } else {
      await client.cancelRun({ runId })
      expect((await client.getRun({ runId: approval.runId })).status).toBe('cancelled')
    }
  })
})
