<script lang="ts">
import type { StudioSessionLogEntry } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import Loaded from '#lib/ui/loaded.svelte'
import LogList from '#lib/ui/log-list.svelte'

let { sessionId }: { sessionId: string } = $props()

/** A log only grows, so each load asks for what follows the last entry. */
let entries: StudioSessionLogEntry[] = []
const log = new Resource(
  async (signal) => {
    for (let more = true; more;) {
      const page = await api.listSessionLogs(
        { sessionId, after: entries.at(-1)?.sequence, limit: 1000 },
        { signal },
      )
      signal.throwIfAborted()
      entries = entries.concat(page.logs)
      more = page.nextCursor !== undefined
    }
    return entries
  },
  { live: true },
)
</script>

<Loaded resource={log}><LogList entries={log.value ?? []} /></Loaded>
