<script lang="ts">
import Plug from '@lucide/svelte/icons/plug'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import McpServer from '#lib/tools/mcp-server.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'

const EXAMPLE = `const files = mcp.stdio({ name: 'files', command: 'node', args: ['server.js'] })
const docs = mcp.http({ name: 'docs', url: 'http://localhost:3001/mcp' })
new AgentBuilder('assistant', model).mcp([files, docs]).build()`

const servers = new Resource(async (signal) => (await api.listMcps({}, { signal })).servers, {
  live: true,
  every: 5000,
  keep: true,
})
</script>

<Page title="MCP servers">
  <Loaded resource={servers}>
    {#each servers.value ?? [] as server (`${server.agentId} ${server.name}`)}
      <McpServer {server} />
    {:else}
      <EmptyState
        icon={Plug}
        title="No MCP servers"
        description="An agent can use the tools of any MCP server."
        code={EXAMPLE}
      />
    {/each}
  </Loaded>
</Page>
