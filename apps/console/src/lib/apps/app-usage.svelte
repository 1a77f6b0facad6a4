<script lang="ts">
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatDuration } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import Loaded from '#lib/ui/loaded.svelte'
import Section from '#lib/ui/section.svelte'
import Select from '#lib/ui/select.svelte'
import Table from '#lib/ui/table.svelte'

const today = new Date()
const MONTHS = Array.from({ length: 12 }, (_, back) => {
  const first = new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - back))
  const label = first.toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' })
  return { value: first.toISOString().slice(0, 7), label }
})

const { api, env } = useGateway()
const month = new QueryParam('month', MONTHS[0]?.value)
const usage = new Resource(async (signal) => {
  const { rows } = await api.getHostedUsage({ month: month.value }, { signal })
  return [
    ...Map.groupBy(
      rows.filter((row) => row.env === env),
      ({ name }) => name,
    ),
  ].map(([name, days]) => ({
    name,
    days: days.length,
    seconds: days.reduce((sum, day) => sum + day.seconds, 0),
  }))
}, POLL)
</script>

<Section title="Usage" hint="Counted while an app runs, with or without calls">
  {#snippet actions()}
    <Select quiet label="Month" options={MONTHS} bind:value={month.value} />
  {/snippet}
  <Loaded resource={usage}>
    {#snippet children(items)}
      <Table
        label="Usage"
        {items}
        key={({ name }) => name}
        columns={['App', 'Days', 'Time']}
        empty="Nothing is counted for this month."
      >
        {#snippet row({ name, days, seconds })}
          <td>{name}</td>
          <td class="numeric muted">{days}</td>
          <td class="numeric">{formatDuration(seconds * 1000)}</td>
        {/snippet}
      </Table>
    {/snippet}
  </Loaded>
</Section>
