<script lang="ts">
import type { Pause } from '@greenroom/studio-types'
import { Resource } from '#lib/data/resource.svelte.ts'
import { loadPauses } from '#lib/pauses/load.ts'
import PauseCard from '#lib/pauses/pause-card.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'

/** The approvals and questions of a run, however deep in it they were raised. */
let { runId }: { runId: string } = $props()

const id = $derived(runId)
const list = new Resource(load, { live: true })

/** Those that wait may be beyond the first page. */
async function load(signal: AbortSignal): Promise<Pause[]> {
  const query = { runId: id }
  const { pauses, more } = await loadPauses(query, signal)
  if (!more) return pauses
  const pending = await loadPauses({ ...query, status: 'pending' }, signal)
  return [...new Map([...pauses, ...pending.pauses].map((pause) => [pause.id, pause])).values()]
}
</script>

<ErrorNote error={list.error} />
{#each list.value ?? [] as pause (pause.id)}
  <PauseCard {pause} />
{/each}
