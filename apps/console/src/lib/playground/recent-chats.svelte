<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link } from '#lib/links.ts'
import { sessionTitle } from '#lib/sessions/title.ts'
import ErrorNote from '#lib/ui/error-note.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'

let { agentId }: { agentId: string } = $props()

const recent = new Resource((signal) => api.listSessions({ agentId, limit: 4 }, { signal }), { live: true })
</script>

<ErrorNote error={recent.error} />
{#if recent.value?.sessions.length}
  <section aria-label="Recent chats">
    <h3 class="faint small">Recent</h3>
    {#each recent.value.sessions as session (session.id)}
      <a class="row" href={link('playground', session.id)}>
        <span class="grow truncate">{sessionTitle(session)}</span>
        {#if session.lastRun && session.lastRun.status !== 'completed'}
          <StatusBadge status={session.lastRun.status} />
        {/if}
        <Time at={session.updatedAt} />
      </a>
    {/each}
  </section>
{/if}

<style>
h3 {
  margin-bottom: 4px;
  font-weight: 500;
}
a {
  height: 30px;
  margin: 0 -8px;
  padding: 0 8px;
  border-radius: var(--radius);
}
a:hover {
  background: var(--bg-hover);
}
</style>
