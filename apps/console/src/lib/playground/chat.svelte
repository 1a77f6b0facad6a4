<script lang="ts">
import type { UserMessage } from '@greenroom/studio-types'
import { isActive } from '@greenroom/studio-types/views'
import ScrollText from '@lucide/svelte/icons/scroll-text'
import SquarePen from '@lucide/svelte/icons/square-pen'
import { untrack } from 'svelte'
import { link, withQuery } from '#lib/links.ts'
import RunControls from '#lib/runs/run-controls.svelte'
import { openConversation } from '#lib/sessions/conversation.ts'
import { sessionTitle } from '#lib/sessions/title.ts'
import { useStudio } from '#lib/studio.ts'
import TranscriptPane from '#lib/transcript/transcript-pane.svelte'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import Composer from './composer.svelte'
import ModelPicker from './model-picker.svelte'
import { startRun } from './start-run.ts'
import Welcome from './welcome.svelte'

/** The page makes a new one for each session. */
let { sessionId }: { sessionId: string } = $props()

const studio = useStudio()
const { session, transcript, refresh } = openConversation(untrack(() => sessionId))
const agent = $derived(studio.agent(session.value?.agentId))
const run = $derived(transcript.runs[0])
const savedModel = $derived(session.value?.metadata?.studioModel)
const saved = $derived(typeof savedModel === 'string' ? savedModel : undefined)
let model = $state('')
let composer: Composer | undefined = $state()
let pane: TranscriptPane | undefined = $state()

async function send(agentId: string, message: UserMessage) {
  pane?.scrollToEnd()
  await startRun(agentId, sessionId, message, model)
  await refresh()
  // The server titles a session from its first prompt, and remembers its model.
  if (!session.value?.title || (model && model !== saved)) session.refresh()
}
</script>

<Page title={session.value ? sessionTitle(session.value) : 'Chat'} flush>
  {#snippet meta()}
    {#if agent}
      <span class="wide-only row"><Badge>{agent.name ?? agent.id}</Badge></span>
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if session.value}
      {#await import('#lib/forks/branch-links.svelte') then { default: BranchLinks }}
        <BranchLinks session={session.value} />
      {/await}
      <Button
        variant="ghost"
        icon={ScrollText}
        label="Session log"
        href={withQuery(link('sessions', sessionId), { tab: 'log' })}
      />
    {/if}
    <Button
      icon={SquarePen}
      href={agent ? withQuery(link('playground'), { agent: agent.id }) : link('playground')}
      >New chat</Button
    >
  {/snippet}
  <Loaded resource={session}>
    {#snippet children({ agentId })}
      <TranscriptPane bind:this={pane} {transcript}>
        {#snippet empty()}
          {#if agent}
            <Welcome {agent} onprompt={(prompt) => composer?.say(prompt)} />
          {/if}
        {/snippet}
      </TranscriptPane>
      {#if agent}
        <Composer
          bind:this={composer}
          draftId={sessionId}
          placeholder={run?.status === 'paused'
            ? 'The run is waiting for you above'
            : `Message ${agent.name ?? agentId}`}
          busy={run !== undefined && isActive(run.status)}
          onsend={(message) => send(agentId, message)}
        >
          {#snippet options()}
            {#if studio.config.models}
              <ModelPicker {agentId} {saved} bind:value={model} />
            {/if}
          {/snippet}
          {#snippet controls()}
            {#if run}
              <RunControls {run} />
            {/if}
          {/snippet}
        </Composer>
      {:else}
        <div class="pad">
          <Notice tone="warning"
            >The agent “{agentId}” is no longer registered, so this chat cannot go on.</Notice
          >
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Page>
