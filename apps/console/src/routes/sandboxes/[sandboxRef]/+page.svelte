<script lang="ts">
import PackageX from '@lucide/svelte/icons/package-x'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link } from '#lib/links.ts'
import FileBrowser from '#lib/sandboxes/file-browser.svelte'
import PortList from '#lib/sandboxes/port-list.svelte'
import ProcessBrowser from '#lib/sandboxes/process-browser.svelte'
import SandboxStatus from '#lib/sandboxes/sandbox-status.svelte'
import { useStudio } from '#lib/studio.ts'
import Badge from '#lib/ui/badge.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Tabs from '#lib/ui/tabs.svelte'
import { page } from '$app/state'

const TABS = [
  { value: 'files', label: 'Files' },
  { value: 'processes', label: 'Processes' },
  { value: 'ports', label: 'Ports' },
]

const studio = useStudio()
const sandboxRef = $derived(page.params.sandboxRef ?? '')
const tab = new QueryParam('tab', 'files')
// The list, unlike the sandbox's own route, still describes one that is destroyed.
const summary = new Resource(
  async (signal) => {
    const wanted = sandboxRef
    const { sandboxes } = await api.listSandboxes({}, { signal })
    return sandboxes.find(({ ref }) => ref === wanted) ?? api.getSandbox({ sandboxRef: wanted }, { signal })
  },
  { every: 1500 },
)
</script>

<Page title={summary.value?.id ?? 'Sandbox'} crumbs={[{ label: 'Sandboxes', href: link('sandboxes') }]} flush>
  {#snippet meta()}
    {#if summary.value}
      <SandboxStatus destroyed={summary.value.destroyed} />
      <Badge title="This page cannot change the sandbox">Read-only</Badge>
    {/if}
  {/snippet}
  <Loaded resource={summary}>
    {#snippet children(sandbox)}
      <div class="pad">
        <Facts
          inline
          facts={[
            { label: 'Provider', value: sandbox.provider },
            { label: 'Working directory', value: sandbox.workdir, mono: true },
            ...sandbox.agentIds.map((id) => ({
              label: 'Agent',
              value: studio.agentName(id),
              href: studio.agent(id) && link('agents', id),
            })),
            { label: 'Tools', value: sandbox.toolNames.join(', ') },
          ]}
        />
      </div>
      {#if sandbox.destroyed}
        <EmptyState
          icon={PackageX}
          title="This sandbox is no longer available"
          description="Its session was destroyed or has expired. Only the code that created it can start another."
        />
      {:else}
        <Tabs bind:value={tab.value} tabs={TABS}>
          {#snippet children(shown)}
            {#if shown === 'processes'}
              {#if sandbox.capabilities.processes}
                <ProcessBrowser {sandboxRef} />
              {:else}
                <EmptyState
                  title="Managed processes are not supported"
                  description="The {sandbox.provider} provider does not report them."
                />
              {/if}
            {:else if shown === 'ports'}
              {#if sandbox.capabilities.ports}
                <PortList {sandboxRef} />
              {:else}
                <EmptyState
                  title="Published ports are not supported"
                  description="The {sandbox.provider} provider does not report them."
                />
              {/if}
            {:else}
              <FileBrowser {sandboxRef} workdir={sandbox.workdir} />
            {/if}
          {/snippet}
        </Tabs>
      {/if}
    {/snippet}
  </Loaded>
</Page>
