<script lang="ts">
import type { HostedApp } from '@greenroom/studio-types'
import Trash from '@lucide/svelte/icons/trash'
import AppSockets from '#lib/apps/app-sockets.svelte'
import AppStatus from '#lib/apps/app-status.svelte'
import AppUsage from '#lib/apps/app-usage.svelte'
import { Action } from '#lib/data/action.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { isoOf, plural } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import Table from '#lib/ui/table.svelte'
import Time from '#lib/ui/time.svelte'

const studio = useStudio()
const gateway = useGateway()
const { api, org, env } = gateway
const listing = new Resource((signal) => api.listHostedApps({}, { signal }), POLL)
const orgs = new Resource((signal) => api.listOrgs({}, { signal }))
const quota = $derived(orgs.value?.orgs.find(({ name }) => name === org)?.quotas.hosted_apps)

let removing = $state('')

const toggle = new Action(async ({ name, stopped }: HostedApp) => {
  await (stopped ? api.startHostedApp({ name }) : api.stopHostedApp({ name }))
  await Promise.all([listing.refresh(), studio.refresh()])
})

async function remove() {
  await api.removeHostedApp({ name: removing })
  await studio.refresh()
}
</script>

<Page title="Apps">
  {#snippet actions()}
    <PlaceSwitch to={['apps']} />
  {/snippet}
  <Loaded resource={listing}>
    {#snippet children({ apps })}
      <p class="muted">
        An app is what answers an agent's calls. Studio hosts one for each agent in the Builder, and your own
        programs can connect theirs.
      </p>
      <Section
        title="Hosted"
        hint={quota === undefined ? plural(apps.length, 'app') : `${apps.length} of ${quota} allowed`}
      >
        <ErrorNote error={toggle.error} />
        <Table
          label="Hosted"
          items={apps}
          key={({ name }) => name}
          columns={['App', 'Status', '~Release', '~Made by', '~Made']}
          empty="No apps in {env} yet."
        >
          {#snippet row(app)}
            <td>
              <a class="link strong" href={gateway.link(['builder', app.name])}>{app.name}</a>
              {#if app.failed_why}
                <p class="danger small">{app.failed_why}</p>
              {/if}
            </td>
            <td><AppStatus {app} /></td>
            <td class="wide-only numeric muted">{app.release}</td>
            <td class="wide-only muted">{app.created_by}</td>
            <td class="wide-only"><Time at={isoOf(app.created_at)} /></td>
          {/snippet}
          {#snippet actions(app)}
            <Button size="sm" busy={toggle.pending} onclick={() => toggle.run(app)}
              >{app.stopped ? 'Start' : 'Stop'}</Button
            >
            <Button
              size="sm"
              variant="ghost"
              icon={Trash}
              label="Remove {app.name}"
              onclick={() => (removing = app.name)}
            />
          {/snippet}
        </Table>
      </Section>
      <AppSockets />
      <AppUsage />
    {/snippet}
  </Loaded>
</Page>

<Confirm
  bind:open={() => removing !== '', () => (removing = '')}
  title="Remove {removing} from {env}?"
  description="The agent and all its releases there are deleted for good. Its calls and usage stay."
  action="Remove"
  onconfirm={remove}
/>
