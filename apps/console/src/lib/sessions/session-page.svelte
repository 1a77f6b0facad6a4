<script lang="ts">
import Pencil from '@lucide/svelte/icons/pencil'
import Trash from '@lucide/svelte/icons/trash'
import { untrack } from 'svelte'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import BranchList from '#lib/forks/branch-list.svelte'
import { link } from '#lib/links.ts'
import RunList from '#lib/runs/run-list.svelte'
import TranscriptPane from '#lib/transcript/transcript-pane.svelte'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Tabs from '#lib/ui/tabs.svelte'
import { goto } from '$app/navigation'
import { openConversation } from './conversation.ts'
import SessionDialogs from './session-dialogs.svelte'
import SessionLog from './session-log.svelte'
import { sessionTitle } from './title.ts'

/** The route makes a new one for each session. */
let { sessionId }: { sessionId: string } = $props()

const TABS = [
  { value: 'transcript', label: 'Transcript' },
  { value: 'runs', label: 'Runs' },
  { value: 'branches', label: 'Branches' },
  { value: 'log', label: 'Log' },
]

const { session, transcript } = openConversation(untrack(() => sessionId))
const tab = new QueryParam('tab', 'transcript')
let dialogs: SessionDialogs
</script>

{#snippet empty()}
  <EmptyState title="Nothing has been said yet" />
{/snippet}

<Page
  title={session.value ? sessionTitle(session.value) : 'Session'}
  crumbs={[{ label: 'Sessions', href: link('sessions') }]}
  flush
>
  {#snippet actions()}
    {const summary = $derived(session.value)}
    {#if summary}
      <Button variant="ghost" icon={Pencil} label="Rename" onclick={() => dialogs.rename(summary)} />
      <Button variant="ghost" icon={Trash} label="Delete" onclick={() => dialogs.remove(summary)} />
      <Button href={link('playground', sessionId)}>Continue</Button>
    {/if}
  {/snippet}
  <Loaded resource={session}>
    <Tabs bind:value={tab.value} tabs={TABS}>
      {#if tab.value === 'log'}
        <SessionLog {sessionId} />
      {:else if tab.value === 'runs'}
        <RunList query={{ sessionId }} {empty} />
      {:else if tab.value === 'branches'}
        <BranchList {sessionId} />
      {:else}
        <TranscriptPane {transcript} {empty} />
      {/if}
    </Tabs>
  </Loaded>
</Page>
<SessionDialogs bind:this={dialogs} onrenamed={session.refresh} ondeleted={() => goto(link('sessions'))} />
