<script lang="ts">
import type { QuestionAnswer, StudioToolQuestion } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'

let { question }: { question: StudioToolQuestion } = $props()

const uid = $props.id()
const answers: QuestionAnswer[] = $state([])
const complete = $derived(question.questions.every((_, index) => answers[index]?.answer.trim()))
const send = new Action(() => api.answerQuestion({ questionId: question.id, answers }))
</script>

<form
  class="stack"
  onsubmit={(event) => {
    event.preventDefault()
    send.run()
  }}
>
  {#each question.questions as { id: questionId, question: text, choices }, index}
    {const given = $derived(answers[index])}
    <fieldset class="stack tight">
      <legend class="prewrap">{text}</legend>
      {#each choices as { label, value }}
        <label class="row">
          <input
            type="radio"
            name="{uid}-{index}"
            checked={given?.choice === value}
            onchange={() => (answers[index] = { questionId, answer: label, choice: value })}
          >
          <span class="prewrap">{label}</span>
        </label>
      {/each}
      <input
        aria-label="Your own answer"
        placeholder={choices.length > 0 ? 'Or answer in your own words' : 'Your answer'}
        value={given?.custom ? given.answer : ''}
        oninput={(event) =>
          (answers[index] = { questionId, answer: event.currentTarget.value, custom: true })}
      >
    </fieldset>
  {/each}
  <ErrorNote error={send.error} />
  <div><Button type="submit" variant="primary" disabled={!complete} busy={send.pending}>Answer</Button></div>
</form>

<style>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 8px;
}
label {
  padding: 4px 8px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  cursor: pointer;
}
label:hover {
  background: var(--bg-hover);
}
label:has(:checked) {
  border-color: var(--accent);
}
label input {
  margin: 0;
}
</style>
