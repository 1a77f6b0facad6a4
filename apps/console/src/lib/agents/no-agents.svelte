<script lang="ts">
import Bot from '@lucide/svelte/icons/bot'
import Plus from '@lucide/svelte/icons/plus'
import { link, withQuery } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'

let { description }: { description: string } = $props()

const EXAMPLE = `const support = new AgentBuilder('support', openai('gpt-5'))
  .instructions('You help customers with their orders.')
  .build()

await new Studio([support]).serve()`

const studio = useStudio()
</script>

<EmptyState icon={Bot} title="No agents yet" {description} code={EXAMPLE}>
  {#if studio.has('gateway')}
    <p class="muted">Or build one here, with no code.</p>
    <Button variant="primary" icon={Plus} href={withQuery(link('builder'), { new: '1' })}>New agent</Button>
  {/if}
</EmptyState>
