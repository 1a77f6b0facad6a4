<script lang="ts">
import { useGateway } from '#lib/gateway/gateway.ts'
import { useStudio } from '#lib/studio.ts'
import Field from '#lib/ui/field.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import { goto } from '$app/navigation'

let { onclose }: { onclose: () => void } = $props()

const studio = useStudio()
const sandbox = useGateway().in('sandbox')

let typed = $state('')
let instructions = $state('')
let created = false

const name = $derived(
  typed
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-'),
)

async function create() {
  if (!name) throw new Error('A name needs a letter from a to z, or a digit.')
  await sandbox.api.createHostedAgent({
    name,
    definition: instructions.trim() ? { instructions } : undefined,
  })
  created = true
  await studio.refresh()
  await goto(sandbox.link(['builder', name]), { replace: true })
}
</script>

<FormDialog
  title="New agent"
  description="It starts in the sandbox, where you can try it freely. It reaches production when you deploy it."
  action="Make the agent"
  onsubmit={create}
  onclose={() => created || onclose()}
>
  <Field
    label="Name"
    hint={name && name !== typed ? `It will be called ${name}.` : 'It cannot be changed later.'}
  >
    <input required maxlength="40" placeholder="Front desk" bind:value={typed}>
  </Field>
  <Field label="What should it do?" hint="Optional. You can change this at any time.">
    <textarea
      rows="3"
      placeholder="You answer the phone for a dental clinic, and book visits."
      bind:value={instructions}
    ></textarea>
  </Field>
</FormDialog>

<style>
textarea {
  min-height: 72px;
}
</style>
