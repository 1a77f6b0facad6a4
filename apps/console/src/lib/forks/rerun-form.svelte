<script lang="ts">
import type { ForkRequest } from '@greenroom/studio-types'
import { untrack } from 'svelte'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { parseIfJson } from '#lib/json.ts'
import { link } from '#lib/links.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'
import { goto } from '$app/navigation'
import type { ForkDraft } from './load-draft.ts'
import { modelOptions } from './model-options.svelte.ts'
import { startFork } from './start-fork.ts'
import type { ForkTarget } from './target.ts'

let { target, original, ondone }: { target: ForkTarget; original: ForkDraft; ondone: () => void } = $props()

const POLICIES = {
  ask: { label: 'Reuse recorded results, and ask before a new call', request: {} },
  live: { label: 'Reuse recorded results, and run new calls', request: { tools: 'live' } },
  all: { label: 'Run every call live', request: { tools: 'live', reuse: false } },
} as const

const draft = $state(untrack(() => ({ ...original })))
const models = modelOptions(() => original.agentId)
let model = $state('')
let policy = $state<keyof typeof POLICIES>('ask')

const edited = (field: keyof ForkDraft) => (draft[field] === original[field] ? undefined : draft[field])

/** A result that is left as it was has its call made again, under the chosen policy. */
function resultEdit(): ForkRequest['toolResult'] {
  const text = edited('result')
  if (!target.callId || text === undefined) return undefined
  const value = parseIfJson(text)
  // JSON was laid out for reading. A tool's own has no spaces, and its long numbers must stay as they are typed.
  const result = typeof value === 'string' ? text : text.replace(/("(?:[^"\\]|\\.)*")|\s+/g, '$1')
  return { callId: target.callId, result }
}

const rerun = new Action(async () => {
  const runId = await startFork({
    runId: target.runId,
    turn: target.turn,
    message: edited('message'),
    instructions: edited('instructions'),
    toolResult: resultEdit(),
    model: model || undefined,
    ...POLICIES[policy].request,
  })
  const { sessionId = '' } = await api.getRun({ runId })
  ondone()
  await goto(link('playground', sessionId))
})
</script>

<form
  class="stack"
  onsubmit={(event) => {
    event.preventDefault()
    rerun.run()
  }}
>
  {#if target.callId}
    <Field label="Tool result"><textarea class="mono" bind:value={draft.result}></textarea></Field>
  {:else if (target.turn ?? 1) === 1}
    <Field label="Message"><textarea bind:value={draft.message}></textarea></Field>
  {/if}
  <Field label="Instructions" hint="Later messages in the new session use them too.">
    <textarea bind:value={draft.instructions}></textarea>
  </Field>
  {#if models.value?.length}
    <Field label="Model">
      <Select
        label="Model"
        options={[{ value: '', label: 'The same model' }, ...models.value]}
        bind:value={model}
      />
    </Field>
  {/if}
  <Field label="Tools">
    <Select
      label="Tools"
      options={(['ask', 'live', 'all'] as const).map((value) => ({ value, label: POLICIES[value].label }))}
      bind:value={policy}
    />
  </Field>
  <ErrorNote error={rerun.error} />
  <div class="row">
    <span class="grow"></span>
    <Button type="submit" variant="primary" busy={rerun.pending}>Rerun</Button>
  </div>
</form>

<style>
textarea {
  min-height: 64px;
  max-height: 26vh;
}
</style>
