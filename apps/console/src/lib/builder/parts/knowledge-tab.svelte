<script lang="ts">
import Upload from '@lucide/svelte/icons/upload'
import { Action } from '#lib/data/action.svelte.ts'
import { readText } from '#lib/read-text.ts'
import Button from '#lib/ui/button.svelte'
import Checkbox from '#lib/ui/checkbox.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import { useEditor } from '../edit/settings-editor.svelte.ts'
import RowList from '../fields/row-list.svelte'
import TextField from '../fields/text-field.svelte'
import { withUploads } from './with-uploads.ts'

const editor = useEditor()
const settings = $derived(editor.settings.value)

let picker: HTMLInputElement | undefined = $state()

const upload = new Action(async (files: File[]) => {
  const read = files.map(async (file) => {
    if (file.size > 1_000_000)
      throw new Error(`${file.name} is too long: a document holds at most 200,000 characters.`)
    const text = await readText(file)
    if (text === undefined)
      throw new Error(`${file.name} is not plain text. Save it as UTF-8 text, or paste what it says.`)
    return { name: file.name, text: text.replaceAll(/\r\n?/g, '\n') }
  })
  const uploads = await Promise.all(read)
  settings.documents = withUploads(settings.documents, uploads)
})

function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  upload.run([...(input.files ?? [])])
  input.value = ''
}
</script>

<TextField
  label="What it always knows"
  hint="Short facts that any call may need: opening hours, the address, prices."
  rows={6}
  path={['settings', 'knowledge']}
  bind:value={settings.knowledge}
/>

<RowList
  title="Documents"
  hint="Longer texts, which the agent searches when a caller asks. An upload replaces the document of the same title."
  noun="document"
  path={['settings', 'documents']}
  bind:items={settings.documents}
  blank={() => ({ name: '', text: '' })}
>
  {#snippet row(document, at)}
    <TextField label="Title" maxlength={200} path={[...at, 'name']} bind:value={document.name} />
    <div class="whole">
      <TextField label="Text" rows={4} path={[...at, 'text']} bind:value={document.text} />
    </div>
  {/snippet}
  {#snippet actions()}
    <Button size="sm" icon={Upload} busy={upload.pending} onclick={() => picker?.click()}
      >Upload text or Markdown</Button
    >
    <input type="file" hidden multiple accept=".txt,.md,.markdown,.csv,text/*" bind:this={picker} {onchange}>
  {/snippet}
</RowList>
<ErrorNote error={upload.error} />

<Checkbox
  label="Remember callers"
  hint="The agent can recall earlier calls from the same number."
  bind:checked={settings.memory}
/>
