<script lang="ts">
import type { DefinitionTool, JsonValue, TryResult } from '@greenroom/studio-types'
import SchemaForm from '#lib/form/schema-form.svelte'
import { formatDuration } from '#lib/format.ts'
import Badge from '#lib/ui/badge.svelte'
import CodeBlock from '#lib/ui/code-block.svelte'
import Section from '#lib/ui/section.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'

let { tool }: { tool: DefinitionTool } = $props()

const { gateway, name } = useBuilder()
const params = $derived(tool.params.filter((param) => param.name))
const schema = $derived({
  type: 'object',
  properties: Object.fromEntries(
    params.map(({ name, type, description, enum: choices }) => [name, { type, description, enum: choices }]),
  ),
  required: params.filter(({ required }) => required).map((param) => param.name),
})

let result: TryResult | undefined = $state.raw()

async function send(args: JsonValue) {
  result = undefined
  // The tool goes alone, so that a half-written part elsewhere does not stop it.
  const definition = { instructions: 'Try one tool.', tools: [tool] }
  const given = typeof args === 'object' && !Array.isArray(args) ? args : null
  result = await gateway.api.tryHostedTool({ name, tool: tool.name, arguments: given ?? {}, definition })
}

function requestText({ method, url, headers, body }: NonNullable<TryResult['request']>) {
  const head = [`${method} ${url}`, ...headers.map((header) => `${header.name}: ${header.value}`)].join('\n')
  return body === null ? head : `${head}\n\n${body}`
}
</script>

<section class="stack" aria-label="Try">
  <div class="stack tight">
    <h3>Try this tool</h3>
    <p class="faint small">
      Sends a real request{tool.method === 'GET' ? '' : ', which may change your data'}. You need not save
      first.
    </p>
  </div>
  <SchemaForm {schema} submitLabel="Send the request" onsubmit={send} />
  {#if result}
    <div class="row" role="status">
      <Badge tone={result.error ? 'danger' : 'success'}>
        {result.error ? 'Failed' : 'It worked'}{result.status === null ? '' : `: ${result.status}`}
      </Badge>
      <span class="faint small">{formatDuration(result.duration_ms)}</span>
    </div>
    {#if result.request}
      <Section title="The request" hint="Secrets are masked"
        ><CodeBlock code={requestText(result.request)} wrap /></Section
      >
    {/if}
    <Section title="What the agent reads"><ValueView value={result.model_reads} name="answer" /></Section>
  {/if}
</section>

<style>
section {
  padding: 12px;
  border: 1px dashed var(--border-strong);
  border-radius: var(--radius);
}
</style>
