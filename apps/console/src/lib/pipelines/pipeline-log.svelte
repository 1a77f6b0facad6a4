<script lang="ts">
import { api } from '#lib/api.ts'
import { Paged } from '#lib/data/paged.svelte.ts'
import Loaded from '#lib/ui/loaded.svelte'
import LogList from '#lib/ui/log-list.svelte'
import { pipelineRunLink } from './start-run.ts'

/** The log of all of a pipeline's runs, oldest first. */
let { pipelineId }: { pipelineId: string } = $props()

const id = $derived(pipelineId)
const log = new Paged(
  async (cursor, signal) => {
    const after = cursor === undefined ? undefined : Number(cursor)
    const { logs, nextCursor } = await api.listPipelineLogs({ pipelineId: id, after }, { signal })
    return { items: logs, nextCursor: nextCursor?.toString() }
  },
  { live: true },
)
</script>

<Loaded resource={log}>
  <LogList entries={log.items} href={({ runId }) => pipelineRunLink(id, runId ?? '')} onend={log.more} />
</Loaded>
