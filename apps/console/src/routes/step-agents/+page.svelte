<script lang="ts">
import Waypoints from '@lucide/svelte/icons/waypoints'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { plural } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'

const agents = new Resource((signal) => api.listStepAgents({}, { signal }))

const example = `const greet = defineStep({
  name: 'greet',
  terminal: true,
  run: async (input) => terminate({ hello: input.name }),
})

new Studio([defineAgent({ name: 'hello', entry: 'greet', steps: { greet } })])`
</script>

<Page title="Step agents" flush>
  <Loaded resource={agents}>
    {#snippet children({ stepAgents })}
      {#if stepAgents.length === 0}
        <EmptyState
          icon={Waypoints}
          title="No step agents"
          description="A step agent is a graph of steps that survives restarts and can pause for days."
          code={example}
        />
      {:else}
        <List
          label="Step agents"
          items={stepAgents}
          key={({ name }) => name}
          href={({ name }) => link('step-agents', name)}
          columns={[
            { label: 'Name' },
            { label: 'Description', width: 'minmax(0, 3fr)', optional: true },
            { label: 'Size', width: '80px', align: 'end' },
          ]}
        >
          {#snippet row({ name, description, manifest })}
            <span class="truncate strong">{name}</span>
            <span class="truncate muted">{description}</span>
            <span class="faint numeric">{plural(Object.keys(manifest.steps).length, 'step')}</span>
          {/snippet}
        </List>
      {/if}
    {/snippet}
  </Loaded>
</Page>
