<!-- @component What a paused run waits for, and the form that sends it. -->
<script lang="ts">
import type { StepRunSummary, StepRunWait, StudioStepAgent } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import SchemaForm from '#lib/form/schema-form.svelte'
import { formatDateTime } from '#lib/format.ts'
import Markdown from '#lib/markdown/markdown.svelte'
import Notice from '#lib/ui/notice.svelte'
import ValueView from '#lib/ui/value-view.svelte'

let { run, waiting, agent }: { run: StepRunSummary; waiting: StepRunWait; agent?: StudioStepAgent } = $props()

const schema = $derived(agent?.manifest.steps[waiting.resumeStep]?.inputSchema ?? undefined)

function send(payload: unknown) {
  const { signal: name, correlationId, pauseId } = waiting
  return api.sendSignal({ name, correlationId, pauseId, payload })
}
</script>

{#if typeof run.output === 'string'}
  <Markdown text={run.output} />
{:else if run.output !== undefined}
  <ValueView value={run.output} name="pause" maxHeight="200px" />
{/if}
{#if waiting.missingStep}
  <Notice tone="warning">
    The agent no longer has the step <span class="mono">{waiting.missingStep}</span>.
    {waiting.signalled ? 'The signal has come and is kept' : 'A signal will be kept'}
    until the step is back, or the run is resumed from another.
  </Notice>
{/if}
{#if !waiting.signalled}
  {#key waiting.pauseId}
    <SchemaForm {schema} initial={schema ? undefined : {}} submitLabel="Send signal" onsubmit={send}>
      {#if run.wakeAt}
        <span class="faint small">Times out {formatDateTime(run.wakeAt)}</span>
      {/if}
    </SchemaForm>
  {/key}
{/if}
