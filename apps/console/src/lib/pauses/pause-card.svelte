<script lang="ts">
import type { Pause } from '@greenroom/studio-types'
import { isQuestion } from '@greenroom/studio-types/views'
import MessageCircleQuestionMark from '@lucide/svelte/icons/message-circle-question-mark'
import ShieldCheck from '@lucide/svelte/icons/shield-check'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'
import ApprovalForm from './approval-form.svelte'
import PauseOutcome from './pause-outcome.svelte'
import QuestionForm from './question-form.svelte'

let { pause }: { pause: Pause } = $props()

const pending = $derived(pause.status === 'pending')
</script>

<section
  class={['card stack', { pending }]}
  data-tone={pending ? 'warning' : 'neutral'}
  aria-label={isQuestion(pause) ? 'Question' : `Approval for ${pause.toolName}`}
>
  <header class="row">
    {#if isQuestion(pause)}
      <MessageCircleQuestionMark />
      <h3 class="grow">{pending ? 'The agent has a question' : 'Question'}</h3>
    {:else}
      <ShieldCheck />
      <h3 class="grow truncate">
        {pending ? 'Allow' : 'Call to'} <code>{pause.toolName}</code>{pending ? '?' : ''}
      </h3>
    {/if}
    {#if !pending}
      <StatusBadge status={pause.status} />
    {:else if pause.expiresAt}
      <span class="faint small">Expires <Time at={pause.expiresAt} /></span>
    {/if}
  </header>
  {#if !pending}
    <PauseOutcome {pause} />
  {:else if isQuestion(pause)}
    <QuestionForm question={pause} />
  {:else}
    <ApprovalForm approval={pause} />
  {/if}
</section>

<style>
section {
  padding: 12px;
  font-size: var(--text-md);
}
.pending {
  border-color: var(--tone-border);
  box-shadow: 0 0 0 3px var(--tone-soft);
}
header > :global(svg) {
  color: var(--tone);
}
code {
  font-size: inherit;
}
</style>
