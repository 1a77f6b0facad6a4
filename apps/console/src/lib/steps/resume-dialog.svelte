<script lang="ts">
import type { StepRun, StudioStepAgent } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import SchemaForm from '#lib/form/schema-form.svelte'
import Button from '#lib/ui/button.svelte'
import Dialog from '#lib/ui/dialog.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'

let { open = $bindable(), run, agent }: { open: boolean; run: StepRun; agent: StudioStepAgent } = $props()

const { steps, entry } = $derived(agent.manifest)
const current = $derived(run.stepName)
let stepName = $derived(Object.hasOwn(steps, current) ? current : entry)

async function resume(fromStepInput?: unknown) {
  await api.resumeStepRun({ runId: run.runId, fromStepName: stepName, fromStepInput })
  open = false
}
const withKeptSignal = new Action(() => resume())
</script>

<Dialog bind:open title="Resume from a step" description="The shared state stays as it is.">
  <Field label="Step">
    <Select
      label="Step"
      bind:value={stepName}
      options={Object.keys(steps).map((name) => ({ value: name, label: name }))}
    />
  </Field>
  {#if run.waiting?.signalled}
    <ErrorNote error={withKeptSignal.error} />
    <div>
      <Button variant="primary" busy={withKeptSignal.pending} onclick={() => withKeptSignal.run()}
        >Resume with the kept signal</Button
      >
    </div>
  {:else}
    <SchemaForm
      schema={steps[stepName]?.inputSchema ?? undefined}
      initial={stepName === current ? run.stepInput : undefined}
      submitLabel="Resume"
      onsubmit={resume}
    />
  {/if}
</Dialog>
