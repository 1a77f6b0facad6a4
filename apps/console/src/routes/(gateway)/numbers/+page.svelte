<script lang="ts">
import type { PhoneNumber } from '@greenroom/studio-types'
import Plus from '@lucide/svelte/icons/plus'
import Trash from '@lucide/svelte/icons/trash'
import { Resource } from '#lib/data/resource.svelte.ts'
import { settingsLink } from '#lib/gateway/agents-in.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import { base } from '#lib/links.ts'
import NumberDialog from '#lib/numbers/number-dialog.svelte'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import CopyButton from '#lib/ui/copy-button.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import Table from '#lib/ui/table.svelte'

const studio = useStudio()
const gateway = useGateway()
const listing = new Resource((signal) => gateway.api.listNumbers({}, { signal }), POLL)

let editing: { routed?: PhoneNumber } | undefined = $state()
let removing = $state('')
</script>

<Page title="Numbers">
  {#snippet actions()}
    <PlaceSwitch to={['numbers']} />
    <Button icon={Plus} label="Add a number" onclick={() => (editing = {})}
      ><span class="wide-only">Add a number</span></Button
    >
  {/snippet}
  <Loaded resource={listing}>
    {#snippet children({ numbers, webhook })}
      <div class="stack">
        <p class="muted">Phone numbers that you have at your carrier, and the agent that answers each.</p>
        <Table
          label="Numbers"
          items={numbers}
          key={({ number }) => number}
          columns={['Number', 'Answered by', '~Secret']}
          empty="No numbers in {gateway.env} yet."
        >
          {#snippet row({ number, label, agent, secret, problem })}
            <td>
              <p class="numeric strong">{number}</p>
              <p class="muted small prewrap">{label}</p>
            </td>
            <td>
              <p class="prewrap">{agent}</p>
              <a class="link small" href={settingsLink(studio, gateway, agent)}>Voice and language</a>
              {#if problem}
                <p class="danger small prewrap">Calls are not answered. {problem}</p>
              {/if}
            </td>
            <td class="wide-only mono muted">{secret}</td>
          {/snippet}
          {#snippet actions(routed)}
            <Button size="sm" onclick={() => (editing = { routed })}>Change</Button>
            <Button
              size="sm"
              variant="ghost"
              icon={Trash}
              label="Remove {routed.number}"
              onclick={() => (removing = routed.number)}
            />
          {/snippet}
        </Table>
      </div>
      {const address = $derived(webhook.startsWith('/') ? location.origin + base + webhook : webhook)}
      <Section title="Webhook">
        <p class="muted">
          At the carrier, set each number's voice webhook to this address, with the method POST.
        </p>
        <div class="card pad row">
          <code class="grow prewrap">{address}</code><CopyButton text={address} label="Copy the address" />
        </div>
        {#if !address.startsWith('https:')}
          <Notice>
            The carrier needs a public https address. Put a proxy or a tunnel in front of Studio, and set
            <code>GREENROOM_PUBLIC_URL</code> to its address.
          </Notice>
        {/if}
      </Section>
    {/snippet}
  </Loaded>
</Page>

{#if editing}
  <NumberDialog
    routed={editing.routed}
    numbers={listing.value?.numbers ?? []}
    onclose={() => (editing = undefined)}
  />
{/if}
<Confirm
  bind:open={() => removing !== '', () => (removing = '')}
  title="Remove {removing}?"
  description="Calls to it are no longer answered. It stays yours at the carrier."
  action="Remove"
  onconfirm={() => gateway.api.removeNumber({ number: removing })}
/>
