<script lang="ts">
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'
import { useEditor } from '../edit/settings-editor.svelte.ts'
import RowList from '../fields/row-list.svelte'
import TextField from '../fields/text-field.svelte'
import WordsField from '../fields/words-field.svelte'
import { ANSWERS, judgeForm, OCCASIONS } from './review-form.ts'

const editor = useEditor()
const settings = $derived(editor.settings.value)
const answers = (['verdict', 'choice', 'score'] as const).map((value) => ({ value, label: ANSWERS[value] }))
const occasions = (['always', 'simulations'] as const).map((value) => ({ value, label: OCCASIONS[value] }))
</script>

<RowList
  title="Judges"
  hint="A judge is one question that an AI answers about a call that has ended. You find the answers in Calls."
  noun="judge"
  path={['settings', 'judges']}
  bind:items={settings.judges}
  blank={judgeForm}
>
  {#snippet row(judge, at)}
    <TextField
      label="Name"
      placeholder="Confirmed"
      maxlength={60}
      path={[...at, 'name']}
      bind:value={judge.name}
    />
    <Field label="Answer"><Select label="Answer" options={answers} bind:value={judge.answer} /></Field>
    <Field label="Asked about"
      ><Select label="Asked about" options={occasions} bind:value={judge.on} /></Field
    >
    <div class="whole stack">
      <TextField
        label="Question"
        placeholder="Did the agent repeat the date before it booked?"
        hint={judge.answer === 'verdict'
          ? 'Ask it so that yes is good: yes passes, and no fails.'
          : undefined}
        rows={2}
        maxlength={2000}
        path={[...at, 'question']}
        bind:value={judge.question}
      />
      {#if judge.answer === 'choice'}
        <WordsField label="Choices, one to a line" path={[...at, 'choices']} bind:words={judge.choices} />
      {/if}
    </div>
  {/snippet}
</RowList>
