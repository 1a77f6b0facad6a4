<script lang="ts">
import type { KeyInfo } from '@greenroom/studio-types'
import Plus from '@lucide/svelte/icons/plus'
import { Resource } from '#lib/data/resource.svelte.ts'
import { isoOf, sentenceCase } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import KeyDialog from '#lib/gateway/key-dialog.svelte'
import OrgList from '#lib/gateway/org-list.svelte'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import Button from '#lib/ui/button.svelte'
import CodeBlock from '#lib/ui/code-block.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import Table from '#lib/ui/table.svelte'
import Time from '#lib/ui/time.svelte'

const { api } = useGateway()
const listing = new Resource((signal) => api.listKeys({}, { signal }), POLL)

let creating = $state(false)
let created: string | undefined = $state()
let revoking: KeyInfo | undefined = $state()
</script>

<Page title="Keys">
  {#snippet actions()}
    <PlaceSwitch to={['keys']} />
    <Button icon={Plus} compact onclick={() => (creating = true)}>New key</Button>
  {/snippet}
  <div class="stack">
    <p class="muted">
      A key lets a program or a terminal act for this org. You need none to use this console.
    </p>
    {#if created}
      <Notice tone="success">
        Copy the key now. It is not shown again.
        {#snippet actions()}
          <Button size="sm" onclick={() => (created = undefined)}>Done</Button>
        {/snippet}
      </Notice>
      <CodeBlock code={created} wrap />
    {/if}
    <Loaded resource={listing}>
      {#snippet children({ keys })}
        <Table
          label="Keys"
          items={keys}
          key={({ id }) => id}
          columns={['Name', '~Key', 'Works in', '~Opens', '~Made']}
          empty="No keys yet."
        >
          {#snippet row(key)}
            <td class="strong prewrap">{key.name}</td>
            <td class="wide-only mono muted">{key.hint}</td>
            <td class="muted">{sentenceCase(key.env)}</td>
            <td class="wide-only muted">{key.scopes.join(', ')}</td>
            <td class="wide-only"><Time at={isoOf(key.created_at)} /></td>
          {/snippet}
          {#snippet actions(key)}
            <Button size="sm" onclick={() => (revoking = key)}>Revoke</Button>
          {/snippet}
        </Table>
      {/snippet}
    </Loaded>
  </div>
  <OrgList />
</Page>

{#if creating}
  <KeyDialog oncreated={(key) => (created = key)} onclose={() => (creating = false)} />
{/if}
<Confirm
  bind:open={() => revoking !== undefined, () => (revoking = undefined)}
  title="Revoke {revoking?.name}?"
  description="Whatever uses this key stops working."
  action="Revoke"
  onconfirm={() => revoking && api.revokeKey({ keyId: revoking.id })}
/>
