<script lang="ts">
import { secretsOf } from '@greenroom/studio-types/views'
import Plus from '@lucide/svelte/icons/plus'
import Trash from '@lucide/svelte/icons/trash'
import { Resource } from '#lib/data/resource.svelte.ts'
import { isoOf } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import SecretDialog from '#lib/gateway/secret-dialog.svelte'
import SigningSecret from '#lib/gateway/signing-secret.svelte'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import Table from '#lib/ui/table.svelte'
import Time from '#lib/ui/time.svelte'

const gateway = useGateway()
const { api } = gateway
const listing = new Resource((signal) => api.listSecrets({}, { signal }), POLL)
const agents = new Resource((signal) => api.listHostedAgents({}, { signal }))
const phones = new Resource((signal) => api.listNumbers({}, { signal }))
const usersOf = (secret: string) => [
  ...(agents.value?.agents ?? []).flatMap(({ name, definition }) =>
    secretsOf(definition).includes(secret) ? name : [],
  ),
  ...(phones.value?.numbers ?? []).flatMap((routed) => (routed.secret === secret ? routed.number : [])),
]

let editing: { name?: string } | undefined = $state()
let deleting = $state('')
</script>

<Page title="Secrets">
  {#snippet actions()}
    <PlaceSwitch to={['secrets']} />
    <Button icon={Plus} compact onclick={() => (editing = {})}>New secret</Button>
  {/snippet}
  <div class="stack">
    <p class="muted">
      Passwords and API keys that tools send in their headers, and carriers' tokens. The sandbox and
      production each have their own.
    </p>
    <Loaded resource={listing}>
      {#snippet children({ secrets })}
        <Table
          label="Secrets"
          items={secrets}
          key={({ name }) => name}
          columns={['Name', '~Used by', '~Set by', '~Set']}
          empty="No secrets in {gateway.env} yet."
        >
          {#snippet row(secret)}
            <td class="mono prewrap">{secret.name}</td>
            <td class="wide-only muted">{usersOf(secret.name).join(', ') || '–'}</td>
            <td class="wide-only muted">{secret.set_by}</td>
            <td class="wide-only"><Time at={isoOf(secret.set_at)} /></td>
          {/snippet}
          {#snippet actions({ name })}
            <Button size="sm" onclick={() => (editing = { name })}>Replace</Button>
            <Button
              size="sm"
              variant="ghost"
              icon={Trash}
              label="Delete {name}"
              onclick={() => (deleting = name)}
            />
          {/snippet}
        </Table>
      {/snippet}
    </Loaded>
  </div>
  <Section title="Signing secret"><SigningSecret /></Section>
</Page>

{#if editing}
  <SecretDialog {gateway} name={editing.name} onclose={() => (editing = undefined)} />
{/if}
<Confirm
  bind:open={() => deleting !== '', () => (deleting = '')}
  title="Delete {deleting}?"
  description="Its value cannot be brought back."
  action="Delete"
  onconfirm={() => api.deleteSecret({ name: deleting })}
/>
