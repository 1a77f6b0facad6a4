import { Agent, AgentBuilder, type CompletionModel, type Tool } from '@greenroom/agent-core'
import { newId } from '@greenroom/agent-core/engine'
import type { RuntimeContext, StudioAgent } from '@greenroom/studio-runtime'
import { type AgentRef, type AppTool, agentIdOf, type Definition } from '@greenroom/studio-types'
import { toTool } from '../calls/call-agent.ts'
import { agentForRun } from '../calls/studio-runs.ts'
import type { Switchboard } from '../calls/switchboard.ts'
import type { Holder } from './holders.ts'

/** How Studio's own routes know an agent that an app holds. Each of its runs is a turn of a call. */
export function listingOf(
  runtime: RuntimeContext,
  { ref, config, socket }: Holder,
  definition: Definition | undefined,
  model: CompletionModel,
  switchboard: Switchboard,
): StudioAgent {
  const id = agentIdOf(ref)
  const name = ref.name + (ref.env === 'production' ? ' (production)' : '')
  const builder = new AgentBuilder(id, model).tools(
    (config.tools ?? []).map((spec) => directTool(ref, spec, switchboard)),
  )
  const agent = new Agent({
    ...builder.build().config,
    name,
    instructions: definition?.instructions,
    forRun: (run) => agentForRun(runtime, switchboard, ref, run),
  })
  const description = socket.isStudio ? 'A no-code agent' : 'Served by an app'
  return { id, agent, name, description, metadata: { hosted: socket.isStudio, org: ref.org, env: ref.env } }
}

/** A tool that is run on its own gets a call of its own. */
function directTool(ref: AgentRef, spec: AppTool, switchboard: Switchboard): Tool {
  return toTool(spec, async (args, { signal, context: metadata }) => {
    const call = await switchboard.rehearse(ref, newId(), { metadata })
    try {
      await call.link?.ready()
      return await call.link?.callTool(spec, args, signal)
    } finally {
      call.endQuietly('caller_hung_up', 'caller')
    }
  })
}
