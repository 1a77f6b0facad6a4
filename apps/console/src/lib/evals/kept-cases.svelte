<script lang="ts">
import type { KeptCase } from '@greenroom/studio-types'
import { textOf } from '@greenroom/studio-types/views'
import Download from '@lucide/svelte/icons/download'
import Trash from '@lucide/svelte/icons/trash'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { download } from '#lib/download.ts'
import { preview } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Section from '#lib/ui/section.svelte'

/** `ondeleted` is told how many cases are left. */
let { agentId, ondeleted }: { agentId: string; ondeleted: (left: number) => unknown } = $props()

const resource = new Resource((signal) => api.listKeptCases({ agentId }, { signal }))
let doomed = $state.raw<KeptCase>()

const promptOf = ({ input }: KeptCase) =>
  preview(typeof input === 'string' ? input : input.slice(-1).map(textOf).join(''))

async function remove() {
  if (doomed) await api.deleteKeptCase({ agentId, caseId: doomed.id })
  await resource.refresh()
  await ondeleted(resource.value?.cases.length ?? 0)
}
</script>

<Section title="Cases" hint="loadCases() reads the downloaded file">
  {#snippet actions()}
    <Button
      size="sm"
      icon={Download}
      disabled={!resource.value}
      onclick={() => download(`${agentId}.cases.json`, `${JSON.stringify(resource.value, null, 2)}\n`)}
      >Download</Button
    >
  {/snippet}
  <Loaded {resource}>
    {#snippet children({ cases })}
      <div class="card scroll">
        <table>
          <thead>
            <tr>
              <th>Input</th>
              <th>Expected</th>
              <th>Tools</th>
              <th><span class="visually-hidden">Actions</span></th>
            </tr>
          </thead>
          <tbody>
            {#each cases as kept (kept.id)}
              <tr>
                <td><a class="link" href={link('runs', kept.id)}>{promptOf(kept)}</a></td>
                <td class="muted">{preview(kept.expected)}</td>
                <td class="mono muted">{kept.expectedTools.map(({ name }) => name).join(', ')}</td>
                <td>
                  <Button
                    variant="ghost"
                    size="sm"
                    icon={Trash}
                    label="Delete case"
                    onclick={() => (doomed = kept)}
                  />
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/snippet}
  </Loaded>
</Section>
<Confirm
  bind:open={() => doomed !== undefined, () => (doomed = undefined)}
  title="Delete this case?"
  description={doomed ? promptOf(doomed) : ''}
  action="Delete"
  onconfirm={remove}
/>

<style>
td:last-child {
  width: 1px;
}
</style>
