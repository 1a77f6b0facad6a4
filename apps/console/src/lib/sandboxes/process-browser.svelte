<script lang="ts">
import SquareTerminal from '@lucide/svelte/icons/square-terminal'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Split from '#lib/ui/split.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'
import { commandLine, processBadge } from './process.ts'
import ProcessLogs from './process-logs.svelte'
import { sandboxLink } from './sandbox-link.ts'

let { sandboxRef }: { sandboxRef: string } = $props()

const chosen = new QueryParam('process')
const listing = new Resource((signal) => api.listSandboxProcesses({ sandboxRef }, { signal }), {
  live: true,
  every: 1000,
})
const processes = $derived(listing.value?.processes.toReversed() ?? [])
const selected = $derived(processes.find(({ id }) => id === chosen.value) ?? processes[0])
</script>

<Loaded resource={listing}>
  {#if selected}
    <Split columns="minmax(280px, 1fr) 2fr" open={chosen.value !== ''} onback={() => (chosen.value = '')}>
      {#snippet start()}
        <List
          label="Processes"
          items={processes}
          key={({ id }) => id}
          href={({ id }) => sandboxLink(sandboxRef, { tab: 'processes', process: id })}
          selected={selected.id}
          columns={[
            { label: 'Status', width: '90px' },
            { label: 'Command' },
            { label: 'Started', width: '64px', align: 'end' },
          ]}
        >
          {#snippet row(process)}
            <span><StatusBadge {...processBadge(process)} /></span>
            <span class="truncate mono">{commandLine(process)}</span>
            <Time at={process.startedAt} />
          {/snippet}
        </List>
      {/snippet}
      {#snippet end()}
        {#key selected.id}
          <ProcessLogs {sandboxRef} process={selected} />
        {/key}
      {/snippet}
    </Split>
  {:else}
    <EmptyState
      icon={SquareTerminal}
      title="No processes have been started"
      description="What an agent starts with the start_process tool shows here, with its output."
    />
  {/if}
</Loaded>
