<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { useStudio } from '#lib/studio.ts'
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'
import { useEditor } from '../edit/settings-editor.svelte.ts'
import { languageName } from '../edit/settings-form.ts'
import RowList from '../fields/row-list.svelte'
import TextField from '../fields/text-field.svelte'
import WordsField from '../fields/words-field.svelte'

const LANGUAGES =
  'en-US en-GB es-ES es-MX fr-FR de-DE it-IT pt-BR pt-PT nl-NL pl-PL sv-SE tr-TR ar-SA hi-IN ja-JP ko-KR zh-CN'.split(
    ' ',
  )

const studio = useStudio()
const editor = useEditor()
const settings = $derived(editor.settings.value)
const catalog = new Resource(async (signal) =>
  studio.config.models ? (await api.listModels({}, { signal })).providers : [],
)

/** A value that was set elsewhere is offered too. */
function options(none: string, current: string, listed: { value: string; label: string }[]) {
  const known = !current || listed.some(({ value }) => value === current)
  return [{ value: '', label: none }, ...(known ? [] : [{ value: current, label: current }]), ...listed]
}

const models = $derived(
  (catalog.value ?? studio.config.models?.providers ?? [])
    .flatMap((provider) => provider.models)
    .map(({ ref, id, name, providerId, providerName }) => ({
      value: ref,
      label: `${name ?? id} · ${providerName ?? providerId}`,
    })),
)
const zones = Intl.supportedValuesOf('timeZone').map((value) => ({
  value,
  label: value.replaceAll('_', ' '),
}))
</script>

<Field label="Model" hint="The AI that does the thinking.">
  <Select
    label="Model"
    options={options("The Studio's default", settings.model, models)}
    bind:value={settings.model}
  />
</Field>

<div class="pair">
  <TextField
    label="Language"
    hint={languageName(settings.language) ?? 'What it speaks and listens for.'}
    placeholder="en-US"
    list="languages"
    path={['settings', 'language']}
    bind:value={settings.language}
  />
  <Field label="Time zone" hint="Decides what today is on a call.">
    <Select
      label="Time zone"
      options={options('Not set', settings.timezone, zones)}
      bind:value={settings.timezone}
    />
  </Field>
  <datalist id="languages">
    {#each LANGUAGES as value (value)}
      <option {value}>{languageName(value)}</option>
    {/each}
  </datalist>
</div>

<div class="pair">
  <TextField
    label="Voice"
    hint="On the phone: its name at your carrier."
    placeholder="The carrier's default"
    maxlength={200}
    path={['settings', 'voice', 'name']}
    bind:value={settings.voice.name}
  />
  <TextField
    label="Voice provider"
    hint="Such as Google, Amazon or ElevenLabs."
    path={['settings', 'voice', 'provider']}
    bind:value={settings.voice.provider}
  />
</div>

<RowList
  title="How to say words"
  hint="For names that a voice gets wrong. Spell them as they sound."
  noun="word"
  path={['settings', 'lexicon', 'said']}
  bind:items={settings.lexicon.said}
  blank={() => ({ word: '', spoken: '' })}
>
  {#snippet row(entry, at)}
    <TextField
      label="Written"
      placeholder="SQL"
      maxlength={100}
      path={[...at, 'word']}
      bind:value={entry.word}
    />
    <TextField
      label="Said as"
      placeholder="sequel"
      maxlength={200}
      path={[...at, 'spoken']}
      bind:value={entry.spoken}
    />
  {/snippet}
</RowList>

<WordsField
  label="Words to listen for"
  hint="One to a line. On the phone, they help to catch unusual names."
  path={['settings', 'lexicon', 'heard']}
  bind:words={settings.lexicon.heard}
/>
