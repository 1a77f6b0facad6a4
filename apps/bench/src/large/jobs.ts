import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { type Agent, AgentBuilder, createTool, type Message, PipelineBuilder } from '@greenroom/agent-core'
import { type Script, scriptedModel } from '@greenroom/agent-core/testing'
import type { StudioTarget } from '@greenroom/studio'
import type { StudioClient } from '@greenroom/studio-client'
import { expectedText } from '../script.ts'

/** By interface and task. Each gives the size of what it got, which must be at least the job's. */
export type Tasks = Record<string, () => Promise<number>>

export interface Job {
  size: number
  unit: string
  needsDocker?: true
  prepare(size: number): Promise<{
    targets: StudioTarget[]
    tasks(client: StudioClient, url: string): Promise<Tasks> | Tasks
    close?(): Promise<unknown>
  }>
}

const agentId = 'large'
const builder = (script: Script): AgentBuilder => new AgentBuilder(agentId, scriptedModel(script))
const count = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index))
const COMMAND = fileURLToPath(new URL('../bin/greenroom.js', import.meta.resolve('@greenroom/studio')))

/** The agent answers with how much it was given. */
async function runTasks(
  agent: Agent,
  client: StudioClient,
): Promise<{ runId: string; traceId: string; tasks: Tasks }> {
  const run = (): ReturnType<typeof client.getRun> =>
    client.runAgent({ agentId, message: 'Go' }).then(({ runId }) => client.getRun({ runId }))
  const { id: runId, traceId } = await run()
  const tasks: Tasks = {
    'library, run': async () => Number((await agent.prompt('Go').send()).output),
    'client, run': async () => Number((await run()).output),
  }
  return { runId, traceId, tasks }
}

const session: Job = {
  size: 10_000,
  unit: 'messages in a session',
  async prepare(size) {
    const agent = builder(({ messages }) => String(messages.length)).build()
    const history = count(
      size,
      (seed): Message => ({
        role: seed % 2 ? 'assistant' : 'user',
        content: [{ type: 'text', text: expectedText({ seed, deltas: 40 }) }],
      }),
    )
    return {
      targets: [agent],
      async tasks(client) {
        const { id: sessionId } = await client.createSession({ agentId })
        const go: Message = { role: 'user', content: [{ type: 'text', text: 'Go' }] }
        const { runId } = await client.runAgent({ agentId, sessionId, messages: [...history, go] })
        return {
          'library, run': async () => Number((await agent.prompt('Go').withHistory(history).send()).output),
          'client, run': async () =>
            Number((await client.runAgent({ agentId, sessionId, message: 'Go' })).output),
          'client, read': async () => (await client.getSession({ sessionId })).messages.length,
          'client, fork': async () => Number((await client.forkRun({ runId, message: 'Again' })).output),
        }
      },
    }
  },
}

const trace: Job = {
  size: 2000,
  unit: 'spans in a trace',
  async prepare(size) {
    const echo = createTool({ name: 'echo', description: 'Echoes', execute: () => 'echo' })
    const calls = count(size / 20, () => ({ name: 'echo' }))
    const agent = builder(({ results }) => (results.length < size ? { calls } : String(results.length)))
      .tools([echo])
      .defaultMaxTurns(21)
      .build()
    return {
      targets: [agent],
      async tasks(client, url) {
        const { runId, traceId, tasks } = await runTasks(agent, client)
        return {
          ...tasks,
          'client, read': async () => (await client.getTrace({ traceId })).observations.length,
          'client, read the tree': async () =>
            (await client.getTrace({ traceId, include: 'tree' })).observations.length,
          async 'command, export'() {
            const args = [COMMAND, 'export', runId, '--url', url, '--out', '-']
            const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 30 })
            return stdout.split('"tool_end"').length
          },
        }
      },
    }
  },
}

const tools: Job = {
  size: 500,
  unit: 'tools',
  async prepare(size) {
    const descriptions = count(size, (seed) => expectedText({ seed, deltas: 30 }))
    const make = (): Agent => {
      const all = descriptions.map((description, index) =>
        createTool({
          name: `tool_${index}`,
          description,
          input: { type: 'object', properties: { [`field_${index}`]: { type: 'string' } } },
          execute: () => index,
        }),
      )
      return builder(({ toolNames }) => String(toolNames.length))
        .tools(all)
        .build()
    }
    const agent = make()
    return {
      targets: [agent],
      tasks: async (client) => ({
        'library, build': async () => make().tools.size,
        ...(await runTasks(agent, client)).tasks,
        'client, list': async () => (await client.listAgentTools({ agentId })).tools.length,
      }),
    }
  },
}

/** A row has at least this many. */
const ROW_BYTES = 100

const result: Job = {
  size: 5_000_000,
  unit: 'bytes in a tool result',
  async prepare(size) {
    const rows = count(size / ROW_BYTES, (seed) => ({ id: seed, text: expectedText({ seed, deltas: 18 }) }))
    const dump = createTool({ name: 'dump', description: 'Dumps', execute: () => rows })
    const agent = builder(({ results: [first] }) =>
      first ? String(first.text.length) : { calls: [{ name: 'dump' }] },
    )
      .tools([dump])
      .build()
    return {
      targets: [agent],
      async tasks(client) {
        const { traceId, tasks } = await runTasks(agent, client)
        return {
          ...tasks,
          async 'client, stream'() {
            let length = 0
            for await (const event of await client.runAgent({ agentId, message: 'Go', stream: true }))
              if (event.type === 'tool_result') length = event.result.length
            return length
          },
          async 'client, read the trace'() {
            const { observations } = await client.getTrace({ traceId })
            const { output } = observations.find(({ kind }) => kind === 'tool') ?? {}
            return Array.isArray(output) ? output.length * ROW_BYTES : 0
          },
          async 'client, run and search'() {
            const { runId, output } = await client.runAgent({ agentId, message: 'Go' })
            const { runs } = await client.listRuns({ q: 'id text', limit: 1 })
            return runs[0]?.id === runId ? Number(output) : 0
          },
        }
      },
    }
  },
}

const graph: Job = {
  size: 200,
  unit: 'nodes in a pipeline',
  async prepare(size) {
    let stages = new PipelineBuilder((value: number) => value, { id: agentId })
    for (let stage = 0; stage < size; stage++) stages = stages.step((value) => value + 1)
    const pipeline = stages.build()
    return {
      targets: [pipeline],
      tasks: (client) => ({
        'library, run': () => pipeline.run(0),
        'client, run': async () =>
          Number((await client.runPipeline({ pipelineId: agentId, input: 0 })).output),
        'client, read the graph': async () =>
          (await client.getPipeline({ pipelineId: agentId })).graph.nodes.length,
      }),
    }
  },
}

const directory: Job = {
  size: 50_000,
  unit: 'files in a directory',
  needsDocker: true,
  async prepare(size) {
    const { createSandboxTools, DockerSandbox } = await import('@greenroom/sandbox-docker')
    const sandbox = await new DockerSandbox({ image: 'greenroom-test:debian', pull: 'never' }).createSession()
    await sandbox.exec({ command: 'sh', args: ['-c', `seq -f 'file-%g.txt' ${size} | xargs touch`] })
    return {
      targets: [builder('').tools(createSandboxTools(sandbox)).build()],
      async tasks(client) {
        const sandboxRef = (await client.listSandboxes()).sandboxes[0]?.ref ?? ''
        return {
          'library, list': async () => (await sandbox.listFiles()).length,
          'client, list': async () => (await client.listSandboxFiles({ sandboxRef })).entries.length,
        }
      },
      close: () => sandbox.destroy(),
    }
  },
}

export const jobs: Record<string, Job> = { session, trace, tools, result, graph, directory }
