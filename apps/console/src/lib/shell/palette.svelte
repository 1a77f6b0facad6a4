<script lang="ts">
import { Command, Dialog } from 'bits-ui'
import { Resource } from '#lib/data/resource.svelte.ts'
import { useStudio } from '#lib/studio.ts'
import ErrorNote from '#lib/ui/error-note.svelte'
import { localCommands, searchCommands } from './commands.ts'
import type { NavGroup } from './navigation.ts'

let { groups, onclose }: { groups: NavGroup[]; onclose: () => void } = $props()

const studio = useStudio()
const listId = $props.id()
let query = $state('')
const found = new Resource((signal) => searchCommands(query.trim(), signal))
const commands = $derived([...localCommands(query, groups, studio), ...(found.value ?? [])])
let selected = $derived(commands[0]?.id ?? '')
</script>

<Dialog.Root open onOpenChange={onclose}>
  <Dialog.Portal>
    <Dialog.Overlay class="overlay" />
    <Dialog.Content class="modal" style="--width: 580px" aria-label="Search">
      <div class="palette">
        <Command.Root shouldFilter={false} vimBindings={false} loop bind:value={selected} label="Search">
          <Command.Input value={query} placeholder="Go to a page, search, or paste an id">
            {#snippet child({ props })}
              <!-- Bits UI points aria-controls at the viewport, but a combobox must name its listbox. -->
              <input {...props} aria-controls={listId} bind:value={query}>
            {/snippet}
          </Command.Input>
          <Command.List id={listId} aria-label="Results" hidden={commands.length === 0}>
            <Command.Viewport>
              {#each commands as command (command.id)}
                <Command.Item
                  class="row"
                  value={command.id}
                  onSelect={() => {
                    command.run()
                    onclose()
                  }}
                >
                  <span class="row faint"><command.icon /></span>
                  <span class="grow truncate">{command.label}</span>
                  <span class="faint small">{command.kind}</span>
                </Command.Item>
              {/each}
            </Command.Viewport>
          </Command.List>
          {#if found.error}
            <div class="pad"><ErrorNote error={found.error} /></div>
          {:else if commands.length === 0}
            <p class="pad faint" role="status">{found.loading ? 'Searching…' : 'Nothing matches.'}</p>
          {/if}
        </Command.Root>
      </div>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
.palette :global(input) {
  height: 48px;
  padding: 0 var(--gutter);
  border-width: 0 0 1px;
  border-color: var(--border);
  border-radius: 0;
  outline: none;
  font-size: var(--text-lg);
}
.palette :global([role="listbox"]) {
  max-height: 50vh;
  padding: 6px;
  overflow: auto;
}
.palette :global([role="option"]) {
  --gap: 10px;
  height: 34px;
  padding: 0 10px;
  border-radius: var(--radius);
  cursor: pointer;
}
.palette :global([data-selected]) {
  background: var(--bg-active);
}
</style>
