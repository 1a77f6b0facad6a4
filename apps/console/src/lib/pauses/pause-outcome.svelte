<script lang="ts">
import type { Pause } from '@greenroom/studio-types'
import { isQuestion } from '@greenroom/studio-types/views'
import { preview } from '#lib/format.ts'
import { parseIfJson } from '#lib/json.ts'
import Facts from '#lib/ui/facts.svelte'

let { pause }: { pause: Pause } = $props()

const compact = (args: string | undefined) => args && preview(parseIfJson(args), 2000)
</script>

{#if isQuestion(pause)}
  {const answers = $derived(pause.answers ?? [])}
  {#each pause.questions as { id, question }}
    <div>
      <p class="muted prewrap">{question}</p>
      <p class="strong prewrap">
        {answers.find((answer) => answer.questionId === id)?.answer ?? 'No answer'}
      </p>
    </div>
  {/each}
{:else}
  <Facts
    facts={[
      { label: 'Asked with', value: compact(pause.args), mono: true },
      { label: 'Edited to', value: compact(pause.editedArgs), mono: true },
      { label: 'Reason', value: pause.decisionReason },
    ]}
  />
{/if}
