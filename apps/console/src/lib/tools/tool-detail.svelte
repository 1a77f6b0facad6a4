<script lang="ts">
import type {
  JsonObject,
  JsonValue,
  StudioAgentToolMetadata,
  StudioToolRunResponse,
} from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import SchemaForm from '#lib/form/schema-form.svelte'
import { preview, previewArguments } from '#lib/format.ts'
import { useInbox } from '#lib/inbox/inbox.ts'
import { isRecord } from '#lib/json.ts'
import { link } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Confirm from '#lib/ui/confirm.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Facts from '#lib/ui/facts.svelte'
import LongText from '#lib/ui/long-text.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import ToolBadges from './tool-badges.svelte'
import ToolResult from './tool-result.svelte'

let { tool }: { tool: StudioAgentToolMetadata } = $props()

const studio = useStudio()
const inbox = useInbox()
const { agentId, name: toolName, approval } = $derived(tool)
let contextText = $state('')
let request: { args: JsonValue; context?: JsonObject } = $state.raw({ args: {} })
let confirming = $state(false)
let response: StudioToolRunResponse | undefined = $state.raw()

const run = new Action(async () => {
  response = undefined
  response = await api.runTool({ agentId, toolName, ...request })
})

function readContext(): JsonObject | undefined {
  if (!contextText.trim()) return undefined
  try {
    const context: JsonObject = JSON.parse(contextText)
    if (isRecord(context)) return context
  } catch {
    // Said below, as for JSON that is no object.
  }
  throw new Error('The context must be a JSON object.')
}

async function submit(args: JsonValue) {
  request = { args, context: readContext() }
  if (approval.required) confirming = true
  else await run.run()
}
</script>

<div class="detail pad stack loose">
  <div class="stack tight">
    <div class="row wrap">
      <h2 class="name">{toolName}</h2>
      <ToolBadges {tool} />
    </div>
    <div class="muted"><LongText text={tool.description} /></div>
    <Facts
      inline
      facts={[
        { label: 'Agent', value: studio.agentName(agentId), href: link('agents', agentId) },
        { label: 'MCP server', value: tool.mcpServerName, href: link('mcps') },
        {
          label: 'Approval',
          value: approval.required
            ? (approval.reason ?? (approval.conditional ? 'For some arguments' : 'For every call'))
            : undefined,
        },
      ]}
    />
  </div>
  <Section title="Run" hint="With no model. The call is real, and is traced.">
    <SchemaForm
      schema={tool.parameters}
      initial={tool.parameters.properties ? undefined : {}}
      onsubmit={submit}
    >
      <Disclosure>
        {#snippet summary()}
          <span class="muted">Context</span>
        {/snippet}
        <textarea
          class="mono"
          rows="3"
          aria-label="Context"
          placeholder={'{ "userId": "u-1" }'}
          bind:value={contextText}
        ></textarea>
      </Disclosure>
    </SchemaForm>
    <ErrorNote error={run.error} />
    {#if run.pending}
      <Notice>
        Running.
        {#if inbox.value?.items.length}
          If it asks for a person, answer in the <a class="link" href={link('inbox')}>Inbox</a>.
        {/if}
      </Notice>
    {/if}
  </Section>
  {#if response}
    <ToolResult {response} />
  {/if}
  <Disclosure>
    {#snippet summary()}
      <span class="muted">Schema</span>
    {/snippet}
    <ValueView value={tool.parameters} name="schema" />
  </Disclosure>
</div>

<Confirm
  bind:open={confirming}
  title={`Run ${preview(toolName, 60)}?`}
  description={`This tool is gated, and running it here is your approval. ${approval.reason ?? ''} Arguments: ${previewArguments(request.args) || 'none'}.`}
  action="Approve and run"
  onconfirm={() => void run.run()}
/>

<style>
.detail {
  max-width: var(--reading-width);
}
.name {
  font-family: var(--font-mono);
  overflow-wrap: anywhere;
}
textarea {
  width: 100%;
}
</style>
