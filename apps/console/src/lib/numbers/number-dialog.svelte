<script lang="ts">
import type { PhoneNumber } from '@greenroom/studio-types'
import { untrack } from 'svelte'
import { Resource } from '#lib/data/resource.svelte.ts'
import { agentsIn } from '#lib/gateway/agents-in.ts'
import { useGateway } from '#lib/gateway/gateway.ts'
import { asSecretName } from '#lib/gateway/secret-names.ts'
import { useStudio } from '#lib/studio.ts'
import Field from '#lib/ui/field.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import Notice from '#lib/ui/notice.svelte'
import Select from '#lib/ui/select.svelte'

interface Props {
  /** The number to change. Without it, the dialog adds one. */
  routed?: PhoneNumber
  numbers: PhoneNumber[]
  onclose: () => void
}

let { routed, numbers, onclose }: Props = $props()

const studio = useStudio()
const gateway = useGateway()
const { api } = gateway
const secrets = new Resource((signal) => api.listSecrets({}, { signal }), { live: true })
const agents = $derived([...new Set([...agentsIn(studio, gateway), ...(routed ? [routed.agent] : [])])])

const form = $state(
  untrack(() => ({
    number: routed?.number ?? '',
    agent: agents.find((agent) => !routed || agent === routed.agent) ?? '',
    label: routed?.label ?? '',
    secret: routed?.secret ?? 'TWILIO_AUTH_TOKEN',
  })),
)
const needsToken = $derived(secrets.value?.secrets.every(({ name }) => name !== form.secret))
let token = $state('')

async function save() {
  const taken = !routed && numbers.find(({ number }) => number === form.number.replaceAll(/[^+\d]/g, ''))
  if (taken) throw new Error(`${taken.number} is answered by ${taken.agent} already. Change it in the list.`)
  if (needsToken) await api.setSecret({ name: form.secret, value: token.trim() })
  await api.routeNumber({ ...form, label: form.label || undefined })
}
</script>

<FormDialog
  title={routed ? `Change ${routed.number}` : `Add a number to ${gateway.env}`}
  action={routed ? 'Save' : 'Add the number'}
  disabled={!form.agent || secrets.loading}
  onsubmit={save}
  {onclose}
>
  {#if !routed}
    <Field label="Number" hint="One that you have at Twilio, with its country code.">
      <input type="tel" required placeholder="+1 415 555 0100" bind:value={form.number}>
    </Field>
  {/if}
  {#if agents.length > 0}
    <Field label="Answered by">
      <Select
        label="Answered by"
        options={agents.map((value) => ({ value, label: value }))}
        bind:value={form.agent}
      />
    </Field>
  {:else}
    <Notice tone="warning">No agent is running in {gateway.env}. Make one in the Builder first.</Notice>
  {/if}
  <Field label="Label"><input maxlength="100" placeholder="Optional" bind:value={form.label}></Field>
  <Field
    label="Secret"
    hint="The name under which the carrier's auth token is kept. Each account needs its own."
  >
    <input class="mono" required bind:value={() => form.secret, (text) => (form.secret = asSecretName(text))}>
  </Field>
  {#if needsToken}
    <Field
      label="Auth token"
      hint="From the carrier's console. It proves that a call comes from them, and is stored encrypted."
    >
      <input type="password" autocomplete="off" required bind:value={token}>
    </Field>
  {/if}
</FormDialog>
