<script lang="ts">
import Brain from '@lucide/svelte/icons/brain'
import X from '@lucide/svelte/icons/x'
import { api } from '#lib/api.ts'
import { Paged } from '#lib/data/paged.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { plural } from '#lib/format.ts'
import { link, withQuery } from '#lib/links.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Split from '#lib/ui/split.svelte'
import Tabs from '#lib/ui/tabs.svelte'
import Time from '#lib/ui/time.svelte'
import Conversation from './conversation.svelte'

let { sourceRef }: { sourceRef: string } = $props()

const EXAMPLE = `const agent = new AgentBuilder('support', model).memory(stores.memory, { maxMessages: 40 }).build()
await agent.session('chat-1', { userId: 'u-1' }).prompt('Hello').send()`

const tab = new QueryParam('tab', 'conversations')
const user = new QueryParam('user')
const chosen = new QueryParam('conversation')
const totals: { conversations?: number; users?: number } = $state({})

const conversations = new Paged(
  async (cursor, signal) => {
    const page = await api.listMemorySourceConversations(
      { sourceRef, userId: user.given, cursor },
      { signal },
    )
    totals.conversations = page.total
    return { items: page.conversations, nextCursor: page.nextCursor }
  },
  { live: true },
)
const users = new Paged(
  async (cursor, signal) => {
    const page = await api.listMemorySourceUsers({ sourceRef, cursor }, { signal })
    totals.users = page.total
    return { items: page.users, nextCursor: page.nextCursor }
  },
  { live: true },
)

const conversationRef = $derived(chosen.given ?? conversations.items[0]?.ref)
const address = (query: Record<string, string>) => withQuery(link('memory'), { source: sourceRef, ...query })
</script>

<Loaded resource={conversations}>
  {#if conversations.items.length > 0 || user.given}
    <Split columns="340px 1fr" open={chosen.value !== ''} onback={() => (chosen.value = '')}>
      {#snippet start()}
        <Tabs
          bind:value={tab.value}
          tabs={[
            { value: 'conversations', label: 'Conversations', count: totals.conversations },
            { value: 'users', label: 'Users', count: totals.users },
          ]}
        >
          {#snippet children(value)}
            {#if value === 'users'}
              <Loaded resource={users}>
                <List
                  label="Users"
                  items={users.items}
                  key={({ userId }) => userId}
                  href={({ userId }) => address({ user: userId })}
                  onend={users.more}
                >
                  {#snippet row({ userId, conversationCount, lastInteractionAt })}
                    <span class="row"
                      ><span class="grow truncate strong">{userId}</span
                      ><span class="small"><Time at={lastInteractionAt} /></span></span
                    >
                    <span class="muted small">{plural(conversationCount, 'conversation')}</span>
                  {/snippet}
                </List>
              </Loaded>
            {:else}
              {#if user.given}
                <div class="filter row">
                  <span class="grow truncate muted">Of {user.value}</span>
                  <Button
                    variant="ghost"
                    size="sm"
                    icon={X}
                    label="Show all users"
                    onclick={() => (user.value = '')}
                  />
                </div>
              {/if}
              <List
                label="Conversations"
                items={conversations.items}
                key={({ ref }) => ref}
                selected={conversationRef ?? ''}
                href={({ ref }) => address({ ...(user.given && { user: user.value }), conversation: ref })}
                onend={conversations.more}
              >
                {#snippet row({ title, userId, messageCount, updatedAt })}
                  <span class="row"
                    ><span class={['grow truncate', title ? 'strong' : 'faint']}>{title ?? 'Untitled'}</span
                    ><span class="small"><Time at={updatedAt} /></span></span
                  >
                  <span class="truncate muted small">{userId} · {plural(messageCount, 'message')}</span>
                {/snippet}
              </List>
            {/if}
          {/snippet}
        </Tabs>
      {/snippet}
      {#snippet end()}
        {#if conversationRef}
          <Conversation {sourceRef} {conversationRef} />
        {:else}
          <EmptyState icon={Brain} title="This user has no conversations" />
        {/if}
      {/snippet}
    </Split>
  {:else}
    <EmptyState
      icon={Brain}
      title="Nothing is remembered yet"
      description="Chat in the Playground, or start a conversation in code."
      code={EXAMPLE}
    />
  {/if}
</Loaded>

<style>
.filter {
  padding: 4px 8px 4px var(--gutter);
  border-bottom: 1px solid var(--border);
}
</style>
