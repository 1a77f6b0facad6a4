<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import Field from '$lib/ui/field.svelte'
import FormDialog from '$lib/ui/form-dialog.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { withFreeNames } from './rename-secrets.ts'

let { onadd, onclose }: { onadd: (tool: DefinitionTool) => void; onclose: () => void } = $props()

const { api } = useBuilder().gateway

let command = $state('')

async function read() {
  const [found, stored] = await Promise.all([api.toolFromCurl({ command }), api.listSecrets()])
  const { tool, secrets } = withFreeNames(
    found,
    stored.secrets.map(({ name }) => name),
  )
  await Promise.all(secrets.map((secret) => api.setSecret(secret)))
  onadd(tool)
}
</script>

<FormDialog
  title="A tool from a curl command"
  description="The documentation of most APIs has one for each request. Passwords and keys in it are stored as secrets."
  action="Make the tool"
  width={620}
  onsubmit={read}
  {onclose}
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

<style>
textarea {
  min-height: 120px;
}
</style>
