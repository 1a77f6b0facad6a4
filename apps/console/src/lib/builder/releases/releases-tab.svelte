<script lang="ts">
import Download from '@lucide/svelte/icons/download'
import { Action } from '#lib/data/action.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { download } from '#lib/download.ts'
import { isoOf } from '#lib/format.ts'
import { POLL } from '#lib/gateway/gateway.ts'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import Time from '#lib/ui/time.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { loadDeployed } from './production.ts'
import { productionStatus } from './production-status.ts'
import ReleaseDetail from './release-detail.svelte'

const builder = useBuilder()
const { gateway, name } = builder
const listing = new Resource((signal) => gateway.api.listReleases({ name }, { signal }), POLL)
const deployed = new Resource((signal) => loadDeployed(gateway, name, signal), POLL)
const exportCode = new Action(async () => {
  download(`${name}.zip`, await (await gateway.api.exportHostedAgent({ name })).blob())
})
</script>

{#if gateway.env === 'sandbox' && deployed.value}
  {const status = $derived(productionStatus(builder.saved, deployed.value))}
  <Notice tone={status.tone}>
    {status.text}
    <a class="link" href={gateway.in('production').link(['builder', name], { tab: 'releases' })}
      >See its releases</a
    >
  </Notice>
{:else if deployed.value === null}
  <Notice>This agent has not been deployed to production.</Notice>
{/if}

<Section title="Releases" hint="Each save is one">
  <Loaded resource={listing}>
    {#snippet children({ releases })}
      {#each releases as { release, note, author, created_at }, index (release)}
        <section class="release card" aria-label="Release {release}">
          <Disclosure>
            {#snippet summary()}
              <span class="strong numeric">Release {release}</span>
              {#if index === 0}
                <Badge tone="success">Current</Badge>
              {/if}
              <span class="grow truncate muted">{note}</span>
              <span class="faint wide-only">{author}</span>
              <Time at={isoOf(created_at)} />
            {/snippet}
            <ReleaseDetail {release} previous={releases[index + 1]?.release} />
          </Disclosure>
        </section>
      {/each}
    {/snippet}
  </Loaded>
</Section>

<Section title="Take it further in code">
  <p class="muted">
    A TypeScript project that does what the current release does, for a programmer to build on.
  </p>
  <div>
    <Button icon={Download} busy={exportCode.pending} onclick={() => exportCode.run()}
      >Download as code</Button
    >
  </div>
  <ErrorNote error={exportCode.error} />
</Section>

<style>
.release {
  --inset: 8px 12px;
}
</style>
