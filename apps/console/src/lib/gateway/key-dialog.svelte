<script lang="ts">
import type { KeyInfo, Scope } from '@greenroom/studio-types'
import Checkbox from '#lib/ui/checkbox.svelte'
import Field from '#lib/ui/field.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import Select from '#lib/ui/select.svelte'
import { useGateway } from './gateway.ts'

let { oncreated, onclose }: { oncreated: (key: string) => void; onclose: () => void } = $props()

const ENVS = [
  { value: 'sandbox', label: 'The sandbox' },
  { value: 'production', label: 'Production' },
  { value: 'both', label: 'Both, and it may deploy' },
] as const

const gateway = useGateway()

let name = $state('')
let env: KeyInfo['env'] = $state(gateway.env)
const choices: { scope: Scope; hint: string; chosen: boolean }[] = $state([
  { scope: 'app', hint: 'Build and connect agents, and set secrets', chosen: true },
  { scope: 'calls', hint: 'Read calls and their results', chosen: true },
  { scope: 'talk', hint: 'Call agents, and end calls', chosen: true },
  { scope: 'evals', hint: 'Test agents', chosen: false },
  { scope: 'numbers', hint: 'Route phone numbers', chosen: false },
  { scope: 'keys', hint: 'Make and revoke keys', chosen: false },
])
const scopes = $derived(choices.filter(({ chosen }) => chosen).map(({ scope }) => scope))
</script>

<FormDialog
  title="New key"
  action="Make the key"
  disabled={scopes.length === 0}
  onsubmit={async () => oncreated((await gateway.api.createKey({ name, env, scopes })).key)}
  {onclose}
>
  <Field label="Name" hint="Changes made with the key are signed with this name.">
    <input required maxlength="100" placeholder="Booking server" bind:value={name}>
  </Field>
  <Field label="Works in"><Select label="Works in" options={ENVS} bind:value={env} /></Field>
  <div class="stack tight">
    <span class="strong">What it opens</span>
    {#each choices as choice (choice.scope)}
      <Checkbox label={choice.scope} hint={choice.hint} bind:checked={choice.chosen} />
    {/each}
  </div>
</FormDialog>
