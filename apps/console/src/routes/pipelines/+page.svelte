<script lang="ts">
import Workflow from '@lucide/svelte/icons/workflow'
import { plural } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Page from '#lib/ui/page.svelte'

const studio = useStudio()

const example = `const summary = new PipelineBuilder(z.object({ text: z.string() }), { id: 'summary' })
  .step(({ text }) => \`Summarise this: \${text}\`)
  .prompt(agent)
  .build()

new Studio([summary])`
</script>

<Page title="Pipelines" flush>
  {#if studio.config.pipelines.length === 0}
    <EmptyState
      icon={Workflow}
      title="No pipelines"
      description="A pipeline passes a value through functions, agents and extractors, in order or side by side."
      code={example}
    />
  {:else}
    <List
      label="Pipelines"
      items={studio.config.pipelines}
      key={({ id }) => id}
      href={({ id }) => link('pipelines', id)}
      columns={[
        { label: 'Name' },
        { label: 'Description', width: 'minmax(0, 3fr)', optional: true },
        { label: 'Size', width: '80px', align: 'end' },
      ]}
    >
      {#snippet row({ id, name, description, stageCount })}
        <span class="truncate strong">{name ?? id}</span>
        <span class="truncate muted">{description}</span>
        <span class="faint numeric">{plural(stageCount, 'stage')}</span>
      {/snippet}
    </List>
  {/if}
</Page>
