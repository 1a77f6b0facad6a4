<script lang="ts">
import type { RunQuery, StudioRun } from '@greenroom/studio-types'
import type { Snippet } from 'svelte'
import { api } from '#lib/api.ts'
import { pagesOf } from '#lib/data/paged.svelte.ts'
import { link } from '#lib/links.ts'
import RunTable from './run-table.svelte'

interface Props {
  query: RunQuery
  href?: (run: StudioRun) => string
  empty: Snippet
}

let { query, href = (run) => link('runs', run.id), empty }: Props = $props()

const runs = pagesOf(
  (cursor, signal) => api.listRuns({ ...query, cursor }, { signal }),
  (page) => page.runs,
)
</script>

<RunTable
  label="Runs"
  list={runs}
  {href}
  status={(run) => run.status}
  sameTarget={Boolean(query.targetId ?? query.sessionId)}
  {empty}
/>
