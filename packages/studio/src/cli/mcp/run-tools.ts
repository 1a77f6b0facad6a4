import type { CallOptions, EventStream, StudioClient } from '@greenroom/studio-client'
import type { AgentRunStreamEvent } from '@greenroom/studio-types'
import type { CallToolResult, McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'
import { describeRun } from './describe-run.ts'
import { clip, fitting, result } from './results.ts'

const annotations = { readOnlyHint: true }

const waitSeconds = z
  .number()
  .min(0)
  .max(3600)
  // Most clients give up on a call after a minute.
  .default(45)
  .describe('After this long, answer with the run still going')

export function addRunTools(server: McpServer, client: StudioClient, url: string): void {
  /** Answers when the run ends or pauses, or the time is up. Leaving its stream cancels nothing. */
  async function awaitRun(
    open: (options: CallOptions) => Promise<EventStream<AgentRunStreamEvent>>,
    seconds: number,
  ): Promise<CallToolResult> {
    const leaving = new AbortController()
    const events = await open({ signal: leaving.signal })
    const timer = setTimeout(() => leaving.abort(), seconds * 1000)
    try {
      for await (const event of events) if (event.type === 'run_status' && event.status === 'paused') break
    } catch (error) {
      if (!leaving.signal.aborted) throw error
    } finally {
      clearTimeout(timer)
    }
    return result(await describeRun(client, url, events.runId ?? ''))
  }

  server.registerTool(
    'list_agents',
    {
      description: 'List the agents and the eval suites of the running Studio.',
      inputSchema: z.object({
        search: z.string().optional().describe('Only those with this in their id, name or description'),
      }),
      annotations,
    },
    async ({ search = '' }) => {
      const config = await client.getConfig()
      const matching = <Item extends { id: string; name?: string; description?: string }>(items: Item[]) =>
        items.filter(({ id, name, description }) =>
          [id, name, description].join('\n').toLowerCase().includes(search.toLowerCase()),
        )
      const all = {
        agents: matching(config.agents).map(({ id, name, description }) => ({
          id,
          name,
          description: clip(description, 200),
        })),
        evals: matching(config.evals).map(({ id, caseCount, target }) => ({
          id,
          caseCount,
          target: target?.id,
        })),
      }
      const [agents, evals] = [fitting(all.agents), fitting(all.evals, 6000)]
      const left = all.agents.length + all.evals.length - agents.length - evals.length
      return result({
        agents,
        evals,
        ...(left && { next: `${left} more are left out. Narrow the list with search.` }),
      })
    },
  )

  server.registerTool(
    'run_agent',
    {
      description:
        'Send an agent a message. Its model and tools run for real. If a tool needs approval the run pauses, and only a person can decide it.',
      inputSchema: z.object({
        agentId: z.string(),
        message: z.string(),
        sessionId: z.string().optional().describe('From an earlier result, to go on with that conversation'),
        model: z.string().optional().describe('Another model that Studio offers, as provider:model'),
        waitSeconds,
      }),
    },
    async ({ waitSeconds: seconds, sessionId: given, ...request }) => {
      const sessionId = given ?? (await client.createSession({ agentId: request.agentId })).id
      return awaitRun((options) => client.runAgent({ ...request, sessionId, stream: true }, options), seconds)
    },
  )

  server.registerTool(
    'run_eval',
    {
      description:
        'Run an eval suite. Gives its totals and the first cases that did not pass, each with a trace.',
      inputSchema: z.object({ evalId: z.string(), waitSeconds }),
    },
    ({ evalId, waitSeconds: seconds }) =>
      awaitRun((options) => client.runEval({ evalId, stream: true }, options), seconds),
  )

  server.registerTool(
    'get_run',
    {
      description:
        'Read the result of a run of an agent or an eval suite, waiting for it if it is still going.',
      inputSchema: z.object({ runId: z.string(), waitSeconds }),
      annotations,
    },
    async ({ runId, waitSeconds: seconds }) => {
      const { status, lastSeq: after } = await client.getRun({ runId })
      if (status !== 'running' || !seconds) return result(await describeRun(client, url, runId))
      return awaitRun((options) => client.followRun({ runId, after }, options), seconds)
    },
  )

  server.registerTool(
    'list_runs',
    {
      description: 'List the latest runs, such as those that the user made in the console.',
      inputSchema: z.object({
        targetId: z.string().optional().describe('An agent, a pipeline or a suite'),
        status: z.enum(['running', 'paused', 'completed', 'failed', 'cancelled', 'interrupted']).optional(),
        q: z.string().optional().describe('Words in its messages'),
        cursor: z.string().optional().describe('The nextCursor of the page before'),
      }),
      annotations,
    },
    async (query) => {
      const { runs, nextCursor } = await client.listRuns({ ...query, limit: 20 })
      const brief = runs.map(({ id, targetId, status, title, startedAt }) => ({
        runId: id,
        targetId,
        status,
        title: clip(title, 120),
        startedAt,
      }))
      return result({ runs: brief, nextCursor })
    },
  )
}
