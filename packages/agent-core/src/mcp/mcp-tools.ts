import type { RunWarning } from '@greenroom/studio-types'
import type { Agent } from '../agent/agent.ts'
import type { Tool } from '../tools/tool.ts'
import type { McpServer } from './mcp-server.ts'
import { freeToolName } from './mcp-tool.ts'

/** Keeps the tools of an agent's MCP servers in its tool set. */
export class McpTools {
  readonly servers: readonly McpServer[]
  readonly #agent: Agent
  #mounted: Tool[] = []
  #versions = ''

  constructor(agent: Agent) {
    this.#agent = agent
    this.servers = agent.config.mcpServers
  }

  /** Connects what is due and brings the tools up to date. Gives a warning for each server that is down. */
  async ready(): Promise<RunWarning[]> {
    await Promise.all(this.servers.map((server) => server.ready()))
    this.mount()
    return this.servers
      .filter(({ status }) => status === 'unavailable')
      .map(({ name, error }) => ({ kind: 'mcp', message: `The MCP server ${name} is unavailable: ${error}` }))
  }

  /** A name that the agent or another server also has becomes `server_name`, so that no tool hides another. */
  mount(): void {
    const versions = this.servers.map(({ tools }) => tools.version).join()
    if (versions === this.#versions) return
    this.#versions = versions
    const agent = this.#agent
    for (const tool of this.#mounted) if (agent.tools.get(tool.name) === tool) agent.tools.delete(tool.name)
    const isTaken = (name: string): boolean => agent.findTool(name) !== undefined
    const holders = (name: string): number => this.servers.filter(({ tools }) => tools.get(name)).length
    const listed = this.servers.flatMap(({ tools }) => [...tools])
    const clashing = new Set(listed.filter(({ name }) => isTaken(name) || holders(name) > 1))
    this.#mounted = listed.filter((tool) => !clashing.has(tool))
    agent.tools.add(this.#mounted)
    for (const tool of clashing) {
      const renamed = { ...tool, name: freeToolName(`${tool.mcpServer?.name}_${tool.name}`, isTaken) }
      agent.tools.add([renamed])
      this.#mounted.push(renamed)
    }
  }
}
