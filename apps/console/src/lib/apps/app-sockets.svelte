<script lang="ts">
import { Resource } from '#lib/data/resource.svelte.ts'
import { isoOf, preview } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import Loaded from '#lib/ui/loaded.svelte'
import Section from '#lib/ui/section.svelte'
import Table from '#lib/ui/table.svelte'
import Time from '#lib/ui/time.svelte'

const { api } = useGateway()
const sockets = new Resource((signal) => api.listAppSockets({}, { signal }), POLL)
</script>

<Section title="Connected" hint="The processes that answer calls on this gateway">
  <Loaded resource={sockets}>
    {#snippet children({ apps })}
      <Table
        label="Connected"
        items={apps}
        key={({ app }) => app}
        columns={['Process', '~SDK', 'Agents', 'Open calls', '~Since']}
        empty="Nothing is connected."
      >
        {#snippet row(socket)}
          <td class="prewrap">{socket.process ?? socket.app}</td>
          <td class="wide-only muted">{socket.sdk}</td>
          <td class="muted">{preview(socket.agents.join(', '))}</td>
          <td class="numeric">{socket.calls}</td>
          <td class="wide-only"><Time at={isoOf(socket.connected_at)} /></td>
        {/snippet}
      </Table>
    {/snippet}
  </Loaded>
</Section>
