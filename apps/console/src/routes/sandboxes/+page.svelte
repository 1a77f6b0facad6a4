<script lang="ts">
import Box from '@lucide/svelte/icons/box'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link } from '#lib/links.ts'
import SandboxStatus from '#lib/sandboxes/sandbox-status.svelte'
import { useStudio } from '#lib/studio.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'

const EXAMPLE = `import { createSandboxTools, DockerSandbox } from '@greenroom/sandbox-docker'

const session = await DockerSandbox.node().createSession()
const agent = new AgentBuilder('coder', model)
  .tools(createSandboxTools(session))
  .build()`

const studio = useStudio()
const listing = new Resource((signal) => api.listSandboxes({}, { signal }), { every: 3000 })
</script>

<Page title="Sandboxes" flush>
  <Loaded resource={listing}>
    {#snippet children({ sandboxes })}
      {#if sandboxes.length === 0}
        <EmptyState
          icon={Box}
          title="No sandboxes"
          description="Give an agent the tools of a sandbox session, and its files, ports and processes show here."
          code={EXAMPLE}
        />
      {:else}
        <List
          label="Sandboxes"
          items={sandboxes}
          key={({ ref }) => ref}
          href={({ ref }) => link('sandboxes', ref)}
          columns={[
            { label: 'Status', width: '100px' },
            { label: 'Sandbox' },
            { label: 'Agents' },
            { label: 'Provider', width: '110px', optional: true },
            { label: 'Working directory', width: '200px', optional: true },
          ]}
        >
          {#snippet row(sandbox)}
            <span><SandboxStatus destroyed={sandbox.destroyed} /></span>
            <span class="truncate strong">{sandbox.id}</span>
            <span class="truncate muted"
              >{sandbox.agentIds.map((id) => studio.agentName(id)).join(', ')}</span
            >
            <span class="truncate muted">{sandbox.provider}</span>
            <span class="truncate mono muted">{sandbox.workdir}</span>
          {/snippet}
        </List>
      {/if}
    {/snippet}
  </Loaded>
</Page>
