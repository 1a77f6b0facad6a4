<script lang="ts">
import Upload from '@lucide/svelte/icons/upload'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { errorMessage } from '#lib/format.ts'
import { isRecord, parseIfJson } from '#lib/json.ts'
import { link } from '#lib/links.ts'
import { readFile } from '#lib/read-text.ts'
import Button from '#lib/ui/button.svelte'
import Dialog from '#lib/ui/dialog.svelte'
import { goto } from '$app/navigation'

let picker: HTMLInputElement

const upload = new Action(async (file: File) => {
  const content = parseIfJson(await readFile((reader) => reader.readAsText(file)))
  if (!isRecord(content))
    throw new Error('The file is damaged, or is not an exported run: it is not a JSON object.')
  await goto(link('runs', (await api.importRun(content)).id))
})

function onchange() {
  const file = picker.files?.[0]
  if (file) upload.run(file)
  picker.value = ''
}
</script>

<Button icon={Upload} busy={upload.pending} onclick={() => picker.click()}>Import</Button>
<input
  bind:this={picker}
  type="file"
  accept=".json,application/json"
  aria-label="Exported run"
  hidden
  {onchange}
>
<Dialog
  bind:open={() => upload.error !== undefined, () => (upload.error = undefined)}
  title="Nothing was imported"
>
  <p class="prewrap" role="alert">{errorMessage(upload.error)}</p>
</Dialog>
