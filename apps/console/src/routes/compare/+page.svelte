<script lang="ts">
import { onDestroy } from 'svelte'
import NoAgents from '#lib/agents/no-agents.svelte'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import CompareColumn from '#lib/forks/compare-column.svelte'
import CompareForm from '#lib/forks/compare-form.svelte'
import { modelOptions } from '#lib/forks/model-options.svelte.ts'
import { startFork } from '#lib/forks/start-fork.ts'
import { plural } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Page from '#lib/ui/page.svelte'
import Select from '#lib/ui/select.svelte'

/** A browser has six connections to a server, and each run that is under way holds one. */
const MAX_COLUMNS = 4

const studio = useStudio()
const runs = new QueryParam('runs')
const runIds = $derived([...new Set(runs.value.split(',').filter(Boolean))])
const firstId = $derived(runIds[0])
const first = new Resource(async (signal) =>
  firstId ? api.getRun({ runId: firstId }, { signal }) : undefined,
)
const models = modelOptions(() => first.value?.targetId)
let waiting = $state(0)
let offset = $state(0)
/** The first run stays in view, as the one to compare with. */
const shown = $derived(runIds.slice(0, 1).concat(runIds.slice(1).slice(offset, offset + MAX_COLUMNS - 1)))

/** Aborted when the comparison on show is left, for a new one or for another page. Its runs go on. */
let comparison = new AbortController()

function leave() {
  comparison.abort()
  comparison = new AbortController()
}

$effect(() => (firstId ? leave : undefined))
onDestroy(leave)

async function addModel(runId: string, model: string, signal: AbortSignal) {
  if (signal.aborted) return
  const added = await startFork({ runId, model })
  if (signal.aborted) return
  offset = Math.max(0, runIds.length + 1 - MAX_COLUMNS)
  runs.value = [...runIds, added].join(',')
}

const add = new Action((model: string) => firstId && addModel(firstId, model, comparison.signal))

const start = new Action(async (agentId: string, message: string, [model, ...others]: string[]) => {
  const { signal } = comparison
  const stream = await api.runAgent({ agentId, message, model, stream: true }, { signal })
  const { runId = '' } = stream
  runs.value = runId
  waiting = others.length
  try {
    // The others can reuse only what has been recorded.
    for await (const event of stream) if (event.type === 'run_status' && event.status === 'cancelled') return
    for (const other of others) await addModel(runId, other, signal)
  } catch (error) {
    if (!signal.aborted) throw error
  } finally {
    waiting = 0
  }
})

function remove(runId: string) {
  runs.value = runIds.filter((id) => id !== runId).join(',')
  offset = Math.max(0, offset - 1)
}
</script>

<Page title="Compare" flush={runIds.length > 0}>
  {#snippet meta()}
    {#if waiting}
      <span class="faint small truncate">{plural(waiting, 'more model')} to come, once this run ends</span>
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if runIds.length > MAX_COLUMNS}
      <Button disabled={offset === 0} onclick={() => offset--}>Earlier</Button>
      <Button disabled={offset + MAX_COLUMNS >= runIds.length} onclick={() => offset++}>Later</Button>
    {/if}
    {#if models.value?.length}
      {#key runIds.length}
        <Select
          label="Add a model"
          value=""
          options={[{ value: '', label: 'Add a model…' }, ...models.value]}
          onchange={(model) => model && add.run(model)}
        />
      {/key}
    {/if}
    {#if runIds.length}
      <Button href={link('compare')}>New</Button>
    {/if}
  {/snippet}
  <ErrorNote error={start.error ?? add.error} />
  {#if runIds.length}
    <div class="columns grow scroll">
      {#each shown as runId (runId)}
        <CompareColumn {runId} onremove={() => remove(runId)} />
      {/each}
    </div>
  {:else if studio.config.agents.length === 0}
    <NoAgents description="Give one to the Studio, and compare how models answer for it here." />
  {:else}
    <CompareForm busy={start.pending} onsubmit={start.run} />
  {/if}
</Page>

<style>
.columns {
  display: flex;
}
</style>
