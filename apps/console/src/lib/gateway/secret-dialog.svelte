<script lang="ts">
import Field from '#lib/ui/field.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import type { Gateway } from './gateway.ts'
import SecretField from './secret-field.svelte'
import { asSecretName } from './secret-names.ts'

interface Props {
  gateway: Gateway
  /** The secret to set. Without it, the dialog asks for the name of a new one. */
  name?: string
  onsaved?: (name: string) => void
  onclose: () => void
}

let { gateway, name, onsaved, onclose }: Props = $props()

let typed = $state('')
let value = $state('')

async function save() {
  if (!name && (await gateway.api.listSecrets()).secrets.some((secret) => secret.name === typed)) {
    throw new Error(
      `There is a secret called ${typed} already. Choose another name, or replace it in Secrets.`,
    )
  }
  await gateway.api.setSecret({ name: name ?? typed, value: value.trim() })
  onsaved?.(name ?? typed)
}
</script>

<FormDialog
  title={name ? `Set ${name} in ${gateway.env}` : `New secret in ${gateway.env}`}
  description="It is stored encrypted, and nobody can read it back: not you, and not the agent."
  action="Store the secret"
  onsubmit={save}
  {onclose}
>
  {#if !name}
    <Field label="Name">
      <input
        class="mono"
        required
        placeholder="AGENDA_KEY"
        bind:value={() => typed, (text) => (typed = asSecretName(text))}
      >
    </Field>
  {/if}
  <SecretField label="Value" bind:value />
</FormDialog>
