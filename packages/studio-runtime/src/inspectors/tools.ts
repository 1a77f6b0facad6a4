import type { Agent, McpServer, Tool } from '@greenroom/agent-core'
import { modelInfo } from '@greenroom/agent-core/engine'
import {
  notFound,
  type StudioAgentMcpsSummary,
  type StudioAgentMcpToolMetadata,
  type StudioAgentRuntimeSummary,
  type StudioAgentToolsSummary,
  type toolRoutes,
} from '@greenroom/studio-types'
import { agentTraits } from '../agents/agent-traits.ts'
import type { Api, RuntimeContext } from '../feature.ts'
import { withPatience } from './patience.ts'
import { runTool } from './tool-runs.ts'

/** Those given to `.mcp()`, and those whose tools the agent got in another way. */
export function mcpServersOf(agent: Agent): McpServer[] {
  return [
    ...new Set([...agent.config.mcpServers, ...agent.allTools().flatMap(({ mcpServer }) => mcpServer ?? [])]),
  ]
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, 'en')

const waits = new WeakMap<McpServer, Promise<unknown>>()

/** Pages share one wait for each attempt to connect, so a server that hangs holds them up only once. */
function briefly(server: McpServer): Promise<unknown> {
  const wait =
    waits.get(server) ??
    withPatience(() => server.ready().finally(() => waits.delete(server))).catch(() => undefined)
  waits.set(server, wait)
  return wait
}

/** Static before dynamic, and then by name. */
async function currentTools(agent: Agent): Promise<Tool[]> {
  await Promise.all(mcpServersOf(agent).map(briefly))
  agent.mcp?.mount()
  const rank = ({ name }: Tool): number => (agent.tools.get(name) ? 0 : 1)
  return agent.allTools().sort((a, b) => rank(a) - rank(b) || byName(a, b))
}

function describe(
  agent: Agent,
  { name, description, parameters, approval }: Tool,
): StudioAgentMcpToolMetadata {
  const plain = (text: unknown): string | undefined => (typeof text === 'string' ? text : undefined)
  return {
    name,
    description,
    parameters,
    source: agent.tools.get(name) ? 'static' : 'dynamic',
    approval: {
      required: approval !== undefined,
      conditional: approval?.when && true,
      reason: plain(approval?.reason),
      rejectMessage: plain(approval?.rejectMessage),
    },
  }
}

export function createToolApi(context: RuntimeContext): Api<typeof toolRoutes> {
  const { agents } = context

  async function getAgentRuntime({ agentId }: { agentId: string }): Promise<StudioAgentRuntimeSummary> {
    const { id, name, description, metadata, agent } = agents.get(agentId)
    const { config } = agent
    const tools = await currentTools(agent)
    // Provider options can hold credentials.
    const { providerOptions, ...settings } = config.settings
    return {
      id,
      name,
      description,
      model: modelInfo(config.model),
      defaultModel: agents.models.defaultFor(id),
      instructions: config.instructions,
      settings,
      outputSchema: config.outputSchema?.json,
      ...agentTraits(agent),
      toolCount: tools.length,
      staticToolCount: agent.tools.size,
      mcpToolCount: tools.filter(({ mcpServer }) => mcpServer).length,
      guardrailCount: config.guardrails.length,
      hasMemory: config.memory !== undefined,
      metadata,
    }
  }

  async function listAgentMcps({ agentId }: { agentId: string }): Promise<StudioAgentMcpsSummary> {
    const { agent } = agents.get(agentId)
    const all = await currentTools(agent)
    const servers = mcpServersOf(agent).map((server) => {
      const { name, transport, status, error, implementation } = server
      const tools = all.filter(({ mcpServer }) => mcpServer === server).map((tool) => describe(agent, tool))
      return { agentId, name, transport, status, error, implementation, toolCount: tools.length, tools }
    })
    return { agentId, servers: servers.sort(byName) }
  }

  async function listAgentTools({ agentId }: { agentId: string }): Promise<StudioAgentToolsSummary> {
    const { agent } = agents.get(agentId)
    const tools = (await currentTools(agent)).map((tool) => ({
      agentId,
      ...describe(agent, tool),
      mcpServerName: tool.mcpServer?.name,
      subAgentId: tool.agent?.id,
    }))
    return { agentId, tools }
  }

  const ofEveryAgent = <List>(list: (input: { agentId: string }) => Promise<List>): Promise<List[]> =>
    Promise.all([...agents].map(({ id }) => list({ agentId: id })))

  return {
    getAgentRuntime,
    listAgentMcps,
    runTool: (request) => runTool(context, request),
    listAgentTools,
    listTools: async () => ({ tools: (await ofEveryAgent(listAgentTools)).flatMap(({ tools }) => tools) }),
    listMcps: async () => ({
      servers: (await ofEveryAgent(listAgentMcps)).flatMap(({ servers }) => servers),
    }),
    async reconnectMcp({ agentId, serverName }) {
      const server = mcpServersOf(agents.get(agentId).agent).find(({ name }) => name === serverName)
      if (!server) throw notFound('MCP server', serverName)
      // The answer says how it went.
      await server.reconnect().catch(() => undefined)
      return listAgentMcps({ agentId })
    },
  }
}
