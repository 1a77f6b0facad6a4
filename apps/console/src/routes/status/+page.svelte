<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { sentenceCase } from '#lib/format.ts'
import Overview from '#lib/status/overview.svelte'
import Providers from '#lib/status/providers.svelte'
import { useStudio } from '#lib/studio.ts'
import Badge from '#lib/ui/badge.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'

const studio = useStudio()
const status = new Resource((signal) => api.getStatus({}, { signal }), { live: true })

const labelOf = (key: string) =>
  key === 'mcps' ? 'MCP' : sentenceCase(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
</script>

<Page title="Status">
  <Overview />
  <Loaded resource={status}>
    {#snippet children({ runner, counts, storage, capabilities })}
      {const entries = $derived(Object.entries(capabilities).sort(([a], [b]) => a.localeCompare(b)))}
      <Section title="Counts" hint={[runner.name ?? runner.id, runner.version].filter(Boolean).join(' ')}>
        <Facts
          inline
          facts={Object.entries(counts).map(([key, count]) => ({
            label: labelOf(key),
            value: count.toLocaleString('en'),
          }))}
        />
      </Section>
      <Section title="Storage">
        <Facts
          inline
          facts={Object.entries(storage).map(([key, value]) => ({ label: labelOf(key), value }))}
        />
      </Section>
      <Section title="Capabilities">
        <div class="row wrap">
          {#each entries.filter(([, { enabled }]) => enabled) as [key] (key)}
            <Badge tone="success">{labelOf(key)}</Badge>
          {/each}
        </div>
        <Facts
          facts={entries
            .filter(([, { enabled }]) => !enabled)
            .map(([key, { reason }]) => ({ label: labelOf(key), value: `Off. ${reason ?? ''}` }))}
        />
      </Section>
    {/snippet}
  </Loaded>
  {#if studio.config.models}
    <Providers />
  {/if}
</Page>
