<script lang="ts">
import { Action } from '#lib/data/action.svelte.ts'
import Button from '#lib/ui/button.svelte'
import CodeBlock from '#lib/ui/code-block.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import { useGateway } from './gateway.ts'

const { api } = useGateway()

let secret: string | undefined = $state()
const show = new Action(async () => {
  secret = (await api.getSigningSecret()).secret
})
</script>

<p class="muted">
  The results of a call are signed as Standard Webhooks. With this secret, the system that receives them can
  check that they come from here.
</p>
{#if secret}
  <CodeBlock code={secret} wrap />
{:else}
  <div><Button busy={show.pending} onclick={() => show.run()}>Show the signing secret</Button></div>
{/if}
<ErrorNote error={show.error} />
