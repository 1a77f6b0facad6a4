<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatDateTime } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import MessageView from '#lib/traces/message-view.svelte'
import Transcript from '#lib/transcript/transcript.svelte'
import Facts from '#lib/ui/facts.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Tabs from '#lib/ui/tabs.svelte'

let { sourceRef, conversationRef }: { sourceRef: string; conversationRef: string } = $props()

const studio = useStudio()
let tab = $state('transcript')
const stored = new Resource(
  (signal) => api.getMemorySourceMessages({ sourceRef, conversationRef }, { signal }),
  { live: true },
)
</script>

<Loaded resource={stored}>
  {#snippet children({ source, conversation, records, transcript })}
    <div class="pad">
      <Facts
        inline
        facts={[
          { label: 'User', value: conversation.userId },
          {
            label: 'Agents',
            value: conversation.agentIds.map((id) => studio.agentName(id)).join(', ') || undefined,
          },
          { label: 'Started', value: formatDateTime(conversation.createdAt) },
          {
            label: 'Session',
            value: conversation.sessionId,
            mono: true,
            href: source.kind === 'studio' ? link('sessions', conversation.sessionId) : undefined,
          },
        ]}
      />
    </div>
    <Tabs
      bind:value={tab}
      tabs={[
        { value: 'transcript', label: 'Transcript' },
        { value: 'records', label: 'Stored messages', count: records.length },
      ]}
    >
      {#snippet children(value)}
        {#if value === 'transcript'}
          <div class="pad"><Transcript entries={transcript} /></div>
        {:else}
          <List label="Stored messages" items={records} key={({ position }) => String(position)}>
            {#snippet row({ position, turn, createdAt, runId, message })}
              <span class="truncate faint small"
                >#{position} · {formatDateTime(createdAt)} · turn {turn} of run
                <span class="mono">{runId}</span></span
              >
              <MessageView {message} />
            {/snippet}
          </List>
        {/if}
      {/snippet}
    </Tabs>
  {/snippet}
</Loaded>
