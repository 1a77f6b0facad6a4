<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'
import type { Path } from '../edit/settings-editor.svelte.ts'
import FieldList from '../fields/field-list.svelte'
import { asName } from '../fields/field-types.ts'
import FixedList from '../fields/fixed-list.svelte'
import HeaderList from '../fields/header-list.svelte'
import { paramInsert, VARIABLES } from '../fields/inserts.ts'
import NumberField from '../fields/number-field.svelte'
import Problems from '../fields/problems.svelte'
import TextField from '../fields/text-field.svelte'
import TryTool from '../try/try-tool.svelte'

let {
  tool = $bindable(),
  path,
  onremove,
}: { tool: DefinitionTool; path: Path; onremove: () => void } = $props()

const METHODS = [
  { value: 'GET', label: 'GET: look something up' },
  { value: 'POST', label: 'POST: make or send something' },
  { value: 'PUT', label: 'PUT: replace something' },
  { value: 'PATCH', label: 'PATCH: change something' },
  { value: 'DELETE', label: 'DELETE: delete something' },
] as const

const inUrl = $derived([...tool.params.flatMap(({ name }) => (name ? paramInsert(name) : [])), ...VARIABLES])

let removing = $state(false)
</script>

<div class="stack loose">
  <div class="stack">
    <Problems {path} />
    <div class="pair">
      <TextField
        label="Tool name"
        mono
        placeholder="findPatient"
        path={[...path, 'name']}
        bind:value={() => tool.name, (text) => (tool.name = asName(text))}
      />
      <Field label="Kind of request"
        ><Select label="Kind of request" options={METHODS} bind:value={tool.method} /></Field
      >
    </div>
    <TextField
      label="When to use it"
      hint="The agent reads this to decide."
      placeholder="Finds the patient by phone."
      rows={1}
      path={[...path, 'description']}
      bind:value={tool.description}
    />
    <TextField
      label="Address"
      hint="A parameter's name in braces is replaced by its value."
      placeholder={'https://example.com/patients/{phone}'}
      mono
      inserts={inUrl}
      path={[...path, 'url']}
      bind:value={tool.url}
    />
  </div>
  <FieldList
    title="Parameters"
    hint="What the agent fills in each time, from what the caller says."
    noun="parameter"
    path={[...path, 'params']}
    bind:fields={tool.params}
  />
  <HeaderList path={[...path, 'headers']} bind:headers={tool.headers} />
  <FixedList path={[...path, 'fixed']} bind:fixed={tool.fixed} />
  <div class="pair">
    <TextField
      label="Said while the caller waits"
      placeholder="Let me look you up."
      inserts={VARIABLES}
      path={[...path, 'announce']}
      bind:value={() => tool.announce ?? '', (text) => (tool.announce = text || null)}
    />
    <NumberField label="Most seconds to wait" path={[...path, 'timeout_s']} bind:value={tool.timeout_s} />
  </div>
  <TryTool {tool} />
  <div><Button variant="danger" size="sm" onclick={() => (removing = true)}>Remove this tool</Button></div>
</div>

<Confirm
  bind:open={removing}
  title="Remove {tool.name || 'this tool'}?"
  description="The agent loses it when you save."
  action="Remove"
  onconfirm={onremove}
/>
