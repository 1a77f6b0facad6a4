<script lang="ts">
import { Resource } from '$lib/data/resource.svelte.ts'
import { loadPauses } from '$lib/pauses/load.ts'
import PauseCard from '$lib/pauses/pause-card.svelte'
import ErrorNote from '$lib/ui/error-note.svelte'

/** The approvals and questions of a run, however deep in it they were raised. */
let { runId }: { runId: string } = $props()

const id = $derived(runId)
const list = new Resource((signal) => loadPauses({ runId: id }, signal), { live: true })
</script>

<ErrorNote error={list.error} />
{#each list.value?.pauses ?? [] as pause (pause.id)}
  <PauseCard {pause} />
{/each}
