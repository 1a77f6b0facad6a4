import { once } from 'node:events'
import { AgentBuilder } from '@greenroom/agent-core'
import { createSandboxTools, DockerSandbox, type DockerSandboxSession } from '@greenroom/sandbox-docker'
import type { DemoFeature } from '../feature.ts'
import { codingPrompts, codingScript } from '../sandbox/script.ts'
import { PORT, workspaceFiles } from '../sandbox/workspace.ts'

/** A coding agent, if Docker is there. `SANDBOX_IMAGE` names another image with node, or `none` to do without. */
const sandbox: DemoFeature = async ({ model }) => {
  const image = process.env.SANDBOX_IMAGE || 'node:26-alpine'
  if (image === 'none') return {}

  const agent = new AgentBuilder('coder', model(codingScript))
    .name('Data analyst')
    .description('Writes and runs code on the flight data, in a Docker sandbox')
    .instructions(
      'You answer questions about data/flights.csv by writing Node.js scripts and running them. Read README.md first.',
    )
    .build()

  let live: DockerSandboxSession | undefined
  const pull = new EventTarget()
  const provider = new DockerSandbox({
    image,
    network: true,
    engineTimeoutMs: 20_000,
    onPullProgress: () => pull.dispatchEvent(new Event('progress')),
  })
  const opening = provider
    .createSession({ id: 'flight-data', ports: [PORT], manifest: { files: await workspaceFiles() } })
    .then(
      (session) => {
        live = session
        agent.tools.add(codingTools(session))
        return session
      },
      (error: Error) => console.log(`The demo goes on without its coding agent. ${error.message}`),
    )

  // A first pull takes a while. The demo starts meanwhile, and the agent gets its tools when it is done.
  const first = await Promise.race([opening, once(pull, 'progress').then(() => 'pulling' as const)])
  if (!first) return {}
  if (first === 'pulling')
    console.log(`Pulling ${image}. The coding agent gets its sandbox when that is done.`)
  return {
    targets: [{ id: agent.id, agent, quickPrompts: codingPrompts }],
    close: async () => live?.destroy(),
  }
}

function codingTools(session: DockerSandboxSession) {
  return createSandboxTools(session, {
    include: [
      'exec_command',
      'read_file',
      'write_file',
      'list_files',
      'list_ports',
      'start_process',
      'list_processes',
      'read_process_logs',
      'stop_process',
      'wait_for_port',
    ],
    exec: { allowedCommands: ['node'] },
    approval: { start_process: { reason: 'The process goes on running after this answer.' } },
  })
}

export default sandbox
