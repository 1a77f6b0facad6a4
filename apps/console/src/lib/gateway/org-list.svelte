<script lang="ts">
import Plus from '@lucide/svelte/icons/plus'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { placeLink } from '#lib/links.ts'
import Button from '#lib/ui/button.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import Field from '#lib/ui/field.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Table from '#lib/ui/table.svelte'

const listing = new Resource((signal) => api.listOrgs({}, { signal }), { live: true })
const orgs = $derived(listing.value?.orgs ?? [])
const several = $derived(orgs.length > 1)

let editing: { isNew: boolean; name: string; limit?: number | null } | undefined = $state()

function save({ isNew, name, limit }: NonNullable<typeof editing>) {
  if (isNew && orgs.some((org) => org.name === name))
    throw new Error(`There is an org called ${name} already.`)
  return api.saveOrg({ name, quotas: { hosted_apps: limit ?? undefined } })
}
</script>

<Disclosure open={several}>
  {#snippet summary()}
    <span class="strong">Orgs and quotas</span>
  {/snippet}
  <p class="muted">Each org has its own agents, secrets, keys and calls, and its keys open no other's.</p>
  <Loaded resource={listing}>
    <Table label="Orgs" items={orgs} key={({ name }) => name} columns={['Org', 'Most apps']} empty="No orgs.">
      {#snippet row({ name, quotas })}
        <td><a class="link" href={placeLink({ org: name, env: 'sandbox' }, ['keys'])}>{name}</a></td>
        <td class="muted">{quotas.hosted_apps ?? 'No limit'}</td>
      {/snippet}
      {#snippet actions({ name, quotas })}
        <Button size="sm" onclick={() => (editing = { isNew: false, name, limit: quotas.hosted_apps })}
          >Set quota</Button
        >
      {/snippet}
    </Table>
  </Loaded>
  <div><Button icon={Plus} onclick={() => (editing = { isNew: true, name: '' })}>New org</Button></div>
</Disclosure>

{#if editing}
  <FormDialog
    title={editing.isNew ? 'New org' : `The quota of ${editing.name}`}
    action="Save"
    onsubmit={() => editing && save(editing)}
    onclose={() => (editing = undefined)}
  >
    {#if editing.isNew}
      <Field label="Name" hint="Small letters, digits and hyphens."
        ><input required bind:value={editing.name}></Field
      >
    {/if}
    <Field label="Most apps" hint="In each of the sandbox and production, stopped ones included.">
      <input type="number" min="0" placeholder="No limit" bind:value={editing.limit}>
    </Field>
  </FormDialog>
{/if}
