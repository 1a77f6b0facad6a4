<script lang="ts">
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Field from '#lib/ui/field.svelte'
import Notice from '#lib/ui/notice.svelte'
import Select from '#lib/ui/select.svelte'
import { modelOptions } from './model-options.svelte.ts'

interface Props {
  busy: boolean
  onsubmit: (agentId: string, message: string, models: string[]) => void
}

let { busy, onsubmit }: Props = $props()

const studio = useStudio()
const policies = studio.config.models?.agents
const hasChoice = ({ id }: { id: string }) => ((policies?.[id] ?? policies?.['*'])?.allowed?.length ?? 2) > 1
let agentId = $state((studio.config.agents.find(hasChoice) ?? studio.config.agents[0])?.id ?? '')
let message = $state('')
let chosen = $state<string[]>([])
const models = modelOptions(() => agentId)

/** Keeps the order of the list, whose first chosen model runs the tools. */
function choose(model: string, on: boolean) {
  const offered = (models.value ?? []).map(({ value }) => value)
  chosen = offered.filter((value) => (value === model ? on : chosen.includes(value)))
}
</script>

<form
  class="stack"
  onsubmit={(event) => {
    event.preventDefault()
    onsubmit(agentId, message, chosen)
  }}
>
  <p class="muted">
    Send one prompt to several models. The first runs the tools, and the others reuse its results wherever
    they make the same call.
  </p>
  <Field label="Agent">
    <Select label="Agent" options={studio.agentOptions} bind:value={agentId} onchange={() => (chosen = [])} />
  </Field>
  <Field label="Prompt"><textarea bind:value={message}></textarea></Field>
  {#if models.error}
    <ErrorNote error={models.error} />
  {:else if models.value && models.value.length < 2}
    <Notice
      >This agent has fewer than two models to choose from. List them in Studio's
      <code>models</code> option.</Notice
    >
  {:else}
    <fieldset class="stack tight scroll">
      <legend class="strong">Models <span class="faint small">Choose two or more</span></legend>
      {#each models.value ?? [] as { value, label } (value)}
        <label class="row">
          <input type="checkbox" bind:checked={() => chosen.includes(value), (on) => choose(value, on)}>
          {label}
        </label>
      {/each}
    </fieldset>
  {/if}
  <div>
    <Button type="submit" variant="primary" {busy} disabled={chosen.length < 2 || !message.trim()}
      >Compare</Button
    >
  </div>
</form>

<style>
form {
  max-width: 620px;
}
textarea {
  min-height: 80px;
}
fieldset {
  max-height: 40vh;
  margin: 0;
  padding: 6px 0 0;
  border: 0;
}
legend {
  padding: 0;
}
legend span {
  margin-left: 4px;
  font-weight: normal;
}
</style>
