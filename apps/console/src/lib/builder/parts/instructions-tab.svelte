<script lang="ts">
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { VARIABLES } from '../fields/inserts.ts'
import Problems from '../fields/problems.svelte'
import TextField from '../fields/text-field.svelte'

const OPENINGS = [
  { value: 'none', label: 'The caller speaks first' },
  { value: 'say', label: 'The agent says these exact words' },
  { value: 'reply', label: 'The agent opens in its own words' },
] as const

const builder = useBuilder()
const definition = $derived(builder.definition.value)
const greeting = $derived(definition.greeting)
const opening = $derived(greeting ? ('say' in greeting ? 'say' : 'reply') : 'none')

let words = ''

function open(kind: typeof opening) {
  if (greeting) words = 'say' in greeting ? greeting.say : greeting.reply
  definition.greeting = { none: null, say: { say: words }, reply: { reply: words } }[kind]
}
</script>

<TextField
  label="Instructions"
  hint="Write as you would to a new colleague: who they answer for, what callers want, and what never to do."
  rows={12}
  inserts={VARIABLES}
  path={['instructions']}
  bind:value={definition.instructions}
/>

<div class="stack">
  <Field label="How a call opens"
    ><Select label="How a call opens" options={OPENINGS} bind:value={() => opening, open} /></Field
  >
  {#if greeting && 'say' in greeting}
    <TextField
      label="Greeting"
      placeholder="Good morning, how can I help?"
      rows={2}
      inserts={VARIABLES}
      path={['greeting']}
      bind:value={greeting.say}
    />
  {:else if greeting}
    <TextField
      label="How to greet"
      placeholder="Greet the caller warmly and ask what they need."
      rows={2}
      inserts={VARIABLES}
      path={['greeting']}
      bind:value={greeting.reply}
    />
  {:else if builder.settings.base.value.greeting}
    <TextField
      label="Greeting from the settings"
      hint="Said while the agent has none of its own."
      path={['settings', 'greeting']}
      bind:value={builder.settings.value.greeting}
    />
  {:else}
    <Problems path={['greeting']} deep />
  {/if}
</div>
