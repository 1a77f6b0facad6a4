<script lang="ts">
import Notice from '#lib/ui/notice.svelte'
import { useEditor } from '../edit/settings-editor.svelte.ts'
import RowList from '../fields/row-list.svelte'
import TextField from '../fields/text-field.svelte'
import PersonaCalls from './persona-calls.svelte'
import { personaForm } from './review-form.ts'

const editor = useEditor()
const { gateway } = editor
const settings = $derived(editor.settings.value)
const names = $derived([...new Set(settings.personas.map(({ name }) => name).filter(Boolean))])

async function save() {
  if (editor.dirty && !(await editor.save()))
    throw new Error(
      'Personas call the saved agent, and your edits cannot be saved yet. Press Save to see why.',
    )
}
</script>

{#if gateway.env === 'production'}
  <Notice>Personas call only the sandbox.</Notice>
{:else if names.length > 0}
  <PersonaCalls {names} verb={editor.dirty ? 'Save and run' : 'Run'} before={save} />
{/if}

<RowList
  title="Personas"
  hint="A persona is a caller that an AI plays, so that you can test the agent without picking up the phone."
  noun="persona"
  path={['settings', 'personas']}
  bind:items={settings.personas}
  blank={personaForm}
>
  {#snippet row(persona, at)}
    <TextField
      label="Name"
      placeholder="Caller in a hurry"
      maxlength={60}
      path={[...at, 'name']}
      bind:value={persona.name}
    />
    <TextField
      label="How they talk"
      placeholder="Short and impatient"
      maxlength={1000}
      path={[...at, 'style']}
      bind:value={persona.style}
    />
    <div class="whole stack">
      <TextField
        label="What they want"
        placeholder="To move tomorrow's appointment to Friday"
        rows={1}
        maxlength={2000}
        path={[...at, 'goal']}
        bind:value={persona.goal}
      />
      <TextField
        label="What they know"
        hint="They say these when asked: a name, a date, a booking number."
        rows={2}
        maxlength={4000}
        path={[...at, 'facts']}
        bind:value={persona.facts}
      />
      <TextField
        label="What should have happened"
        hint="Optional. A judge checks it when the call has ended."
        rows={1}
        maxlength={1000}
        path={[...at, 'expects']}
        bind:value={persona.expects}
      />
    </div>
    <TextField
      label="Calls from"
      placeholder="No number"
      maxlength={200}
      path={[...at, 'from']}
      bind:value={persona.from}
    />
    <TextField
      label="Most times they speak"
      placeholder="12"
      path={[...at, 'max_turns']}
      bind:value={persona.max_turns}
    />
  {/snippet}
</RowList>
