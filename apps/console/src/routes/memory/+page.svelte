<script lang="ts">
import Brain from '@lucide/svelte/icons/brain'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link, withQuery } from '#lib/links.ts'
import MemoryBrowser from '#lib/memory/memory-browser.svelte'
import Badge from '#lib/ui/badge.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Select from '#lib/ui/select.svelte'
import { goto } from '$app/navigation'

const chosen = new QueryParam('source')
const sources = new Resource(async (signal) => (await api.listMemorySources({}, { signal })).sources)
const source = $derived(sources.value?.find(({ ref }) => ref === chosen.value) ?? sources.value?.[0])
</script>

<Page title="Memory" flush>
  {#snippet meta()}
    {#if source?.storeKind}
      <Badge>{source.storeKind}</Badge>
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if sources.value && source}
      <Select
        label="Source"
        value={source.ref}
        options={sources.value.map(({ ref, label }) => ({ value: ref, label }))}
        onchange={(ref) => goto(withQuery(link('memory'), { source: ref }))}
      />
    {/if}
  {/snippet}
  <Loaded resource={sources}>
    {#if source?.available}
      {#key source.ref}
        <MemoryBrowser sourceRef={source.ref} />
      {/key}
    {:else}
      <EmptyState
        icon={Brain}
        title="There is nothing to browse"
        description={source?.reason ?? 'Studio has no agents.'}
      />
    {/if}
  </Loaded>
</Page>
