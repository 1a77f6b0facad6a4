<script lang="ts">
import SecretDialog from '#lib/gateway/secret-dialog.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { type Insert, secretInsert } from './inserts.ts'

interface Props {
  /** The label of the field. */
  into: string
  inserts: Insert[]
  secrets: boolean
  oninsert: (text: string) => void
}

let { into, inserts, secrets, oninsert }: Props = $props()

const NEW_SECRET = { group: 'Secrets', label: 'A new secret…', text: 'new' }

const builder = useBuilder()
const offered = $derived(
  secrets ? [...(builder.secrets.value ?? []).map(secretInsert), NEW_SECRET, ...inserts] : inserts,
)

let creating = $state(false)

function onchange({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
  if (menu.value === NEW_SECRET.text) creating = true
  else oninsert(menu.value)
  menu.value = ''
}
</script>

<select class="small" aria-label="Insert into {into}" {onchange}>
  <option value="" hidden>{secrets ? 'Insert a secret…' : 'Insert…'}</option>
  {#each Map.groupBy(offered, ({ group }) => group) as [group, members] (group)}
    <optgroup label={group}>
      {#each members as { label, text }}
        <option value={text}>{label}</option>
      {/each}
    </optgroup>
  {/each}
</select>

{#if creating}
  <SecretDialog
    gateway={builder.gateway}
    onsaved={(name) => oninsert(secretInsert(name).text)}
    onclose={() => (creating = false)}
  />
{/if}

<style>
select {
  width: auto;
  max-width: 110px;
  min-height: 0;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  text-align: right;
  appearance: none;
  cursor: pointer;
  field-sizing: content;
}
optgroup {
  background: var(--bg-raised);
  color: var(--text);
  text-align: left;
}
</style>
