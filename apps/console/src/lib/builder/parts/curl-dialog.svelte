<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import SecretField from '$lib/gateway/secret-field.svelte'
import Field from '$lib/ui/field.svelte'
import FormDialog from '$lib/ui/form-dialog.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { type ImportedTool, withFreeNames } from './rename-secrets.ts'

let { onadd, onclose }: { onadd: (tool: DefinitionTool) => void; onclose: () => void } = $props()

const { api } = useBuilder().gateway

let command = $state('')

/** The tool that was read, and which of its secrets had only a stand-in, such as `$API_KEY`. */
let found: (ImportedTool & { unknown: ImportedTool['secrets'] }) | undefined = $state()

async function read() {
  const [imported, stored] = await Promise.all([api.toolFromCurl({ command }), api.listSecrets()])
  found = {
    ...withFreeNames(
      imported,
      stored.secrets.map(({ name }) => name),
    ),
    unknown: [],
  }
  found.unknown = found.secrets.filter(({ value }) => !value)
  if (found.unknown.length === 0) await add(found)
}

async function add({ tool, secrets }: ImportedTool) {
  await Promise.all(secrets.map(({ name, value }) => api.setSecret({ name, value: value.trim() })))
  onadd(tool)
}
</script>

{#if found?.unknown.length}
  <FormDialog
    title="The command leaves its credentials out"
    description="Enter the real ones. They are stored as secrets."
    action="Make the tool"
    onsubmit={() => found && add(found)}
    {onclose}
  >
    {#each found.unknown as secret (secret.name)}
      <SecretField label={secret.name} bind:value={secret.value} />
    {/each}
  </FormDialog>
{:else}
  <FormDialog
    title="A tool from a curl command"
    description="The documentation of most APIs has one for each request. Passwords and keys in it are stored as secrets."
    action="Make the tool"
    width={620}
    onsubmit={read}
    onclose={() => found?.unknown.length || onclose()}
  >
    <Field label="Command">
      <textarea
        class="mono"
        required
        rows="6"
        spellcheck="false"
        placeholder="curl https://example.com/patients -H 'Authorization: Bearer …'"
        bind:value={command}
      ></textarea>
    </Field>
  </FormDialog>
{/if}

<style>
textarea {
  min-height: 120px;
}
</style>
