<script lang="ts">
import type { RunQuery, StudioRun } from '@greenroom/studio-types'
import type { Snippet } from 'svelte'
import { api } from '$lib/api.ts'
import { Paged } from '$lib/data/paged.svelte.ts'
import { link } from '$lib/links.ts'
import Loaded from '$lib/ui/loaded.svelte'
import RunTable from './run-table.svelte'

interface Props {
  query: RunQuery
  href?: (run: StudioRun) => string
  empty: Snippet
}

let { query, href = (run) => link('runs', run.id), empty }: Props = $props()

const runs = new Paged(
  async (cursor, signal) => {
    const { runs: items, nextCursor } = await api.listRuns({ ...query, cursor }, { signal })
    return { items, nextCursor }
  },
  { live: true },
)
</script>

<Loaded resource={runs}>
  {#if runs.items.length > 0}
    <RunTable label="Runs" list={runs} {href} status={(run) => run.status} />
  {:else}
    {@render empty()}
  {/if}
</Loaded>
