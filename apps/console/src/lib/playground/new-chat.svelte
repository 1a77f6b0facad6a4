<script lang="ts">
import { isStudioError } from '@greenroom/studio-client'
import type { UserMessage } from '@greenroom/studio-types'
import NoAgents from '#lib/agents/no-agents.svelte'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { link } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Page from '#lib/ui/page.svelte'
import Select from '#lib/ui/select.svelte'
import { goto } from '$app/navigation'
import Composer from './composer.svelte'
import ModelPicker from './model-picker.svelte'
import RecentChats from './recent-chats.svelte'
import { startRun } from './start-run.ts'
import Welcome from './welcome.svelte'

const studio = useStudio()
const chosen = new QueryParam('agent')
const model = new QueryParam('model')
const agent = $derived(studio.agent(chosen.value) ?? studio.config.agents[0])
let composer: Composer | undefined = $state()

async function send(agentId: string, message: UserMessage) {
  const { id: sessionId } = await api.createSession({ agentId })
  try {
    await startRun(agentId, sessionId, message, model.value)
  } catch (error) {
    // The server refused the message, so the session would stay empty.
    if (isStudioError(error)) await api.deleteSession({ sessionId })
    throw error
  }
  if (composer) await goto(link('playground', sessionId), { reset: false })
}

function chooseAgent(id: string) {
  chosen.value = id
  model.value = ''
}
</script>

<Page title="Playground" flush>
  {#if agent}
    <div class="grow scroll stack">
      <Welcome {agent} onprompt={(prompt) => composer?.say(prompt)}
        ><RecentChats agentId={agent.id} /></Welcome
      >
    </div>
    <Composer
      bind:this={composer}
      draftId="new"
      placeholder="Message {agent.name ?? agent.id}"
      onsend={(message) => send(agent.id, message)}
    >
      {#snippet options()}
        {#if studio.agentOptions.length > 1}
          <Select label="Agent" quiet options={studio.agentOptions} value={agent.id} onchange={chooseAgent} />
        {/if}
        {#if studio.config.models}
          <ModelPicker agentId={agent.id} bind:value={model.value} />
        {/if}
      {/snippet}
    </Composer>
  {:else}
    <NoAgents description="Give one to the Studio, and chat with it here." />
  {/if}
</Page>
