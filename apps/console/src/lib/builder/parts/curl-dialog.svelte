<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import SecretField from '#lib/gateway/secret-field.svelte'
import Field from '#lib/ui/field.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import Notice from '#lib/ui/notice.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { type ImportedTool, withFreeNames } from './rename-secrets.ts'

let { onadd, onclose }: { onadd: (tool: DefinitionTool) => void; onclose: () => void } = $props()

const { api } = useBuilder().gateway

let command = $state('')

/** The tool that was read, and which of its secrets had only a stand-in, such as `$API_KEY`. */
let found: (ImportedTool & { unknown: ImportedTool['secrets']; warnings: string[] }) | undefined = $state()
const asks = $derived(Boolean(found?.unknown.length || found?.warnings.length))

async function read() {
  const [imported, stored] = await Promise.all([api.toolFromCurl({ command }), api.listSecrets()])
  found = {
    ...withFreeNames(
      imported,
      stored.secrets.map(({ name }) => name),
    ),
    unknown: [],
    warnings: imported.warnings,
  }
  found.unknown = found.secrets.filter(({ value }) => !value)
  if (!asks) await add(found)
}

async function add({ tool, secrets }: ImportedTool) {
  await Promise.all(secrets.map(({ name, value }) => api.setSecret({ name, value: value.trim() })))
  onadd(tool)
}
</script>

{#if found && asks}
  <FormDialog
    title={found.unknown.length ? 'The command leaves its credentials out' : 'Check the address'}
    description={found.unknown.length ? 'Enter the real ones. They are stored as secrets.' : undefined}
    action="Make the tool"
    onsubmit={() => found && add(found)}
    {onclose}
  >
    {#each found.warnings as warning}
      <Notice tone="warning">{warning}</Notice>
    {/each}
    {#each found.unknown as secret (secret.name)}
      <SecretField label={secret.name} bind:value={secret.value} />
    {/each}
  </FormDialog>
{:else}
  <FormDialog
    title="A tool from a curl command"
    description="The documentation of most APIs has one for each request. Passwords and keys in its headers are stored as secrets."
    action="Make the tool"
    width={620}
    onsubmit={read}
    onclose={() => asks || onclose()}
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
