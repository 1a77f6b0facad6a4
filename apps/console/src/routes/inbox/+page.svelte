<script lang="ts">
import Inbox from '@lucide/svelte/icons/inbox'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { useInbox } from '#lib/inbox/inbox.ts'
import InboxDetail from '#lib/inbox/inbox-detail.svelte'
import { link, withQuery } from '#lib/links.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Split from '#lib/ui/split.svelte'
import Time from '#lib/ui/time.svelte'

const EXAMPLE = `const refund = createTool({
  name: 'refund',
  description: 'Refund an order',
  input: z.object({ amount: z.number() }),
  approval: { when: ({ args }) => args.amount > 50 },
  execute: async ({ amount }) => ({ refunded: amount }),
})`

const inbox = useInbox()
const chosenRun = new QueryParam('run')
const chosenItem = new QueryParam('item')
const items = $derived(inbox.value?.items ?? [])

// The run stays in view once it is settled. If the next slid in, a double click could approve it unread.
let firstRunId: string | undefined = $state()
$effect(() => {
  firstRunId ??= items[0]?.runId
})
const runId = $derived(chosenRun.given ?? firstRunId)
const selected = $derived(chosenItem.given ?? items.find((item) => item.runId === runId)?.id ?? '')
</script>

<Page title="Inbox" flush>
  <Loaded resource={inbox}>
    {#if runId}
      <Split columns="320px 1fr" open={chosenRun.value !== ''} onback={() => (chosenRun.value = '')}>
        {#snippet start()}
          {#if items.length > 0}
            <List
              label="Waiting"
              {items}
              {selected}
              key={({ id }) => id}
              href={(item) => withQuery(link('inbox'), { run: item.runId, item: item.id })}
            >
              {#snippet row(item)}
                <span class="row"
                  ><span class="grow truncate strong">{item.title}</span
                  ><span class="small"><Time at={item.at} /></span></span
                >
                <span class="truncate muted">{item.from} · {item.detail}</span>
              {/snippet}
            </List>
            {#if inbox.value?.more}
              <p class="pad faint small">These are the oldest. More will show as you settle them.</p>
            {/if}
          {:else}
            <EmptyState icon={Inbox} title="Nothing else is waiting" />
          {/if}
        {/snippet}
        {#snippet end()}
          <InboxDetail {runId} />
        {/snippet}
      </Split>
    {:else}
      <EmptyState
        icon={Inbox}
        title="Nothing is waiting for you"
        description="Approvals and questions from every run gather here, and outlast a restart."
        code={EXAMPLE}
      />
    {/if}
  </Loaded>
</Page>
