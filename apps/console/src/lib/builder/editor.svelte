<script lang="ts">
import { DEFAULT_ORG } from '@greenroom/studio-types/views'
import MessageSquare from '@lucide/svelte/icons/message-square'
import Rocket from '@lucide/svelte/icons/rocket'
import { untrack } from 'svelte'
import { Action } from '#lib/data/action.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import type { Resource } from '#lib/data/resource.svelte.ts'
import { useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import Split from '#lib/ui/split.svelte'
import { Builder, provideBuilder, type SavedAgent } from './edit/builder.svelte.ts'
import EditorTabs from './edit/editor-tabs.svelte'
import { provideEditor } from './edit/settings-editor.svelte.ts'
import DeployDialog from './releases/deploy-dialog.svelte'
import { TABS } from './tabs.ts'
import TryIt from './try/try-it.svelte'

let { saved, first }: { saved: Resource<SavedAgent>; first: SavedAgent } = $props()

const studio = useStudio()
const gateway = useGateway()
const builder = provideBuilder(new Builder(gateway, ...untrack(() => [saved, first] as const)))
const { name } = provideEditor(builder)
const tab = new QueryParam('tab', 'instructions')
const restart = new Action(async () => {
  await gateway.api.startHostedApp({ name })
  await Promise.all([builder.refresh(), studio.refresh()])
})

let trying = $state(false)
let deploying = $state(false)
</script>

<Page
  title={name}
  crumbs={[{ label: gateway.org === DEFAULT_ORG ? 'Builder' : gateway.org, href: gateway.link(['builder']) }]}
  flush
>
  {#snippet actions()}
    <PlaceSwitch to={['builder', name]} envOnly />
    <span class="narrow-only"
      ><Button icon={MessageSquare} label="Try it" onclick={() => (trying = !trying)} /></span
    >
    {#if gateway.env === 'sandbox'}
      <Button icon={Rocket} compact onclick={() => (deploying = true)}>Deploy</Button>
    {/if}
  {/snippet}
  <Split columns="minmax(0, 1fr) clamp(280px, 32%, 440px)" open={trying} onback={() => (trying = false)}>
    {#snippet start()}
      <EditorTabs tabs={TABS} bind:tab={tab.value} error={saved.error} {notices} />
    {/snippet}
    {#snippet end()}
      <TryIt />
    {/snippet}
  </Split>
</Page>

{#snippet notices()}
  {#if gateway.env === 'production'}
    <Notice tone="warning"
      >This is production: what you save here answers the next real call, until a deploy replaces it.</Notice
    >
  {/if}
  {#if builder.saved.agent.stopped}
    <Notice>
      This agent is stopped, and answers no calls.
      {#snippet actions()}
        <Button size="sm" busy={restart.pending} onclick={() => restart.run()}>Start</Button>
      {/snippet}
    </Notice>
    <ErrorNote error={restart.error} />
  {/if}
{/snippet}

{#if deploying}
  <DeployDialog
    release={builder.saved.agent.release}
    ondeployed={() => (tab.value = 'releases')}
    onclose={() => (deploying = false)}
  />
{/if}

<style>
@media (min-width: 761px) {
  .narrow-only {
    display: none;
  }
}
</style>
